% SEND + MORE = MONEY. send_more.h is generated from this:
%   minizinc -c --solver tryback send_more.mzn --output-fzn-to-stdout --no-output-ozn |
%       tryback flatzinc --emit-c send_more > send_more.h
include "all_different.mzn";
array[1..8] of var 0..9: digit;
var int: S = digit[1]; var int: E = digit[2]; var int: N = digit[3]; var int: D = digit[4];
var int: M = digit[5]; var int: O = digit[6]; var int: R = digit[7]; var int: Y = digit[8];
constraint all_different(digit) /\ S > 0 /\ M > 0;
constraint 1000 * (S + M) + 100 * (E + O) + 10 * (N + R) + D + E
         = 10000 * M + 1000 * O + 100 * N + 10 * E + Y;
solve satisfy;
