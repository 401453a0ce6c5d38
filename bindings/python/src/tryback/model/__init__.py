"""Constraint models: state the rules, and the solver finds the values.

    Model()                       holds variables and constraints, and solves them
    all_different(values)         no two are equal
    table(values, rows)           they equal one of the rows
    regular(values, transitions, start, accepting)    an automaton accepts them
    circuit(successors)           they form one cycle
    global_cardinality(values, counts)                how often each number occurs
    cumulative(starts, durations, demands, capacity)  tasks share a resource
    no_overlap(starts, durations) tasks run one at a time
    all_of(conditions), any_of(conditions), if_then_else(condition, then, otherwise)
    minimum(values), maximum(values), element(items, index)

`Model`, `Table` and these functions can also be imported from `tryback` itself.

>>> m = Model()
>>> x, y = m.int(0, 9), m.int(0, 9)
>>> m.add([x + y == 10, x - y == 4])
>>> m.solve()[x, y]
[7, 3]
"""

from ._constraints import (
    Constraint,
    Table,
    all_different,
    circuit,
    cumulative,
    global_cardinality,
    no_overlap,
    regular,
    table,
)
from ._expression import BoolVariable, Condition, Expression, Variable
from ._functions import all_of, any_of, element, if_then_else, maximum, minimum
from ._model import Model, ValueOrder, VariableOrder
from ._solution import Event, Solution
from ._solving import Options

__all__ = [
    "BoolVariable",
    "Condition",
    "Constraint",
    "Event",
    "Expression",
    "Model",
    "Options",
    "Solution",
    "Table",
    "ValueOrder",
    "Variable",
    "VariableOrder",
    "all_different",
    "all_of",
    "any_of",
    "circuit",
    "cumulative",
    "element",
    "global_cardinality",
    "if_then_else",
    "maximum",
    "minimum",
    "no_overlap",
    "regular",
    "table",
]
