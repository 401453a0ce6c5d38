predicate tryback_table_int(array[int] of var int: x, array[int] of int: t);
predicate fzn_table_int(array[int] of var int: x, array[int, int] of int: t) =
  if length(x) = 0 then true else tryback_table_int(x, array1d(t)) endif;
