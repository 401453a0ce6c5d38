% tryback has no set variables, so MiniZinc turns each into an array of Booleans.
include "nosets.mzn";
