% Each `part` uses one predicate of tryback's library, or one that MiniZinc decomposes for it.
include "globals.mzn";
int: part;
array[2..5] of var 0..5: x;
array[1..2] of var 0..2: y;
var set of 1..3: s;
constraint
  if part = 1 then all_different(x) /\ all_different(y) :: domain
  elseif part = 2 then circuit(x)
  elseif part = 3 then cumulative(array1d(x), [y[1], 2, 3, 3], [1, y[2], 2, 1], 2)
  elseif part = 4 then disjunctive(array1d(x), [y[1], y[2], 2, 2])
  elseif part = 5 then disjunctive_strict(array1d(x), [y[1], y[2], 2, 2])
  elseif part = 6 then global_cardinality(x, [1, 4], y)
  elseif part = 7 then regular(array1d(x), 3, 2, [| 1, 2 | 3, 0 | 1, 3 |], 1, {1, 3})
  elseif part = 8 then table(array1d(x), [| 1, 2, 3, 4 | 0, 0, 9, 0 | 5, 5, 5, 5 |]) /\ table([y[1] = 1, y[2] > 0], [| true, false |])
  elseif part = 9 then max(x) = min(y) + 1 /\ (all_different(x) \/ pow(x[2], 2) = x[3] div (y[2] - 1))
  else card(s) = y[1] /\ y[2] in s /\ inverse(x, array1d(2..5, [x[i] | i in [3, 2, 5, 4]]))
  endif;
constraint part < 10 -> s = {};
solve satisfy;
