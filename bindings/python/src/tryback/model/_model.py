"""The `Model` class: variables, constraints, and the methods that search for solutions."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar, Unpack, get_args

from .._keywords import public
from .._options import ALL, COUNT, ONE, TRACE, SearchOptions, Wanted
from .._search import Search
from .._values import Conflict, choice, flag, unexpected, whole
from ._constraints import Constraint
from ._expression import BoolVariable, Condition, Value, Variable, check_truth, node_of
from ._functions import items_of
from ._meaning import describe
from ._record import Op, Record, to_number, to_numbers
from ._rules import Rules
from ._solution import Event, Solution
from ._solving import Assignments, Compiled, Options, find_conflict

V = TypeVar("V", bound=Variable)

Rule: TypeAlias = "Condition | Constraint | bool | Iterable[Rule]"
Domain: TypeAlias = SupportsIndex | Iterable[SupportsIndex]
# These two are in the order of their C numbers.
VariableOrder: TypeAlias = Literal[
    "weighted", "input", "fewest-values", "most-values", "smallest", "largest"
]
ValueOrder: TypeAlias = Literal["any", "min", "max", "lower-half", "upper-half", "median"]


class Model:
    """A constraint model: integer variables, constraints on them, and an optional objective.

    A model can be changed between searches, and can be pickled. Many threads may search one model
    at once.
    """

    def __init__(self) -> None:
        self._record = Record()
        self._variables: dict[int, Variable] = {}
        """The variables, keyed by node number."""
        self._rules = Rules(self._record)
        self._objective: tuple[int, int] | None = None
        """The objective's op and node. It is kept out of the record so that it can be replaced."""
        self._compiled: dict[bool, Compiled] = {}
        """The compiled model, with and without its objective. Any change clears this cache."""

    @public
    def add(self, rule: Rule, *, name: Hashable = None) -> None:
        """Adds a condition or a global constraint, or each one in a list or an array.

        Error messages and `conflict` refer to the rule by `name`. Rules that share a name count as
        one constraint.
        """
        self._compiled.clear()
        self._require(rule, name)

    def _require(self, rule: Any, name: Hashable) -> None:
        if isinstance(rule, Condition):
            node = node_of(self._record, rule)
        elif isinstance(rule, Constraint):
            node = rule._record_in(self._record)
        elif isinstance(rule, Iterable) and not isinstance(rule, str):
            for each in items_of(rule, "the constraints"):
                self._require(each, name)
            return
        else:
            check_truth(rule)
            node = node_of(self._record, rule)
        self._rules.add(node, name)

    def minimize(self, objective: Value) -> None:
        """Makes `solve` find the least value of an expression. It replaces any objective."""
        self._set_objective(Op.MINIMIZE, objective)

    def maximize(self, objective: Value) -> None:
        """Makes `solve` find the greatest value of an expression. It replaces any objective."""
        self._set_objective(Op.MAXIMIZE, objective)

    def _set_objective(self, op: int, objective: Value) -> None:
        self._objective = op, node_of(self._record, objective)
        self._compiled.clear()

    @public
    def branch(
        self,
        variables: Iterable[Value],
        *,
        order: VariableOrder = "input",
        values: ValueOrder = "any",
    ) -> None:
        """Makes the search branch on these variables first, after those of earlier calls.

        `order` selects the next variable, and `values` selects which of its values to try first.
        """
        nodes = [node_of(self._record, it) for it in items_of(variables, "the variables")]
        first = choice(get_args(VariableOrder), order, "the order")
        second = choice(get_args(ValueOrder), values, "the order of values")
        self._record.add(Op.BRANCH, nodes, (first, second))
        self._compiled.clear()

    @public
    def solve(self, *, optimize: bool = True, **options: Unpack[Options]) -> Solution | None:
        """Returns one solution, or None if it is proven that there is none.

        If the model has an objective, it returns the best solution, unless `optimize` is False. At
        a timeout, it returns the best found so far, with `optimal` false.
        """
        if flag(optimize, "optimize") and self._objective:
            return self._start(ONE, options).best()
        if options.get("bound") is not None:
            return self._start(ALL, options).one()
        return self._start(ONE, options, with_objective=False).one()

    @public
    def solutions(self, *, optimize: bool = False, **options: Unpack[Options]) -> Search[Solution]:
        """Returns a lazy iterator over all solutions or, with `optimize`, ever better ones."""
        return self._start(
            ONE.improving(True) if flag(optimize, "optimize") else ALL, options
        ).solutions()

    @public
    def count(self, *, limit: int | None = None, **options: Unpack[Options]) -> int:
        """Returns the number of solutions. Counting stops at `limit`."""
        return self._start(COUNT, options).work.count(limit)

    @public
    def trace(self, *, optimize: bool = False, **options: Unpack[Options]) -> Search[Event]:
        """Returns the events of the search."""
        wanted = TRACE.improving(flag(optimize, "optimize"))
        return self._start(wanted, options).events(self._variables)

    @public
    def obstacle(self, **options: Unpack[Options]) -> str | None:
        """Returns a sentence that says why there is no solution, or None if there is a solution."""
        return self._start(ONE, options, with_objective=False).obstacle()

    @public
    def conflict(self, **options: Unpack[SearchOptions]) -> Conflict | None:
        """Returns the names of a minimal set of constraints that cannot all hold.

        It returns None if the model has a solution. A constraint with no name appears as its text.
        At a timeout, it returns the smallest set found so far, with `minimal` false.
        """
        return find_conflict(self._rules, options)

    @public
    def domains(self, **options: Unpack[Options]) -> dict[Variable, list[range]] | None:
        """Returns the values that each variable has left after propagation, with no search.

        Some of those values may be in no solution. It returns None if propagation finds a
        contradiction.
        """
        found = self._start(ONE, options, propagate_only=True).domains()
        return None if found is None else dict(zip(self.variables, found, strict=True))

    @property
    def variables(self) -> list[Variable]:
        """The variables that are not hidden, in the order of a solution's `values`."""
        return [self._variables[node] for node in self._record.places]

    def _start(
        self,
        wanted: Wanted,
        options: Options,
        *,
        with_objective: bool = True,
        propagate_only: bool = False,
    ) -> Assignments:
        objective = self._objective[1] if self._objective else None
        compile_model = partial(self._compile, with_objective and objective is not None)
        return Assignments(
            self._record, objective, compile_model, wanted, propagate_only, **options
        )

    def _compile(self, with_objective: bool) -> Compiled:
        if with_objective not in self._compiled:
            words = self._rules.words()
            if with_objective and self._objective:
                op, node = self._objective
                words.extend((op, 1, 0, node))
            self._compiled[with_objective] = Compiled(words, self._rules.with_names)
        return self._compiled[with_objective]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_compiled": {}}

    def __repr__(self) -> str:
        text = f"{len(self._record.places):,} variables, {len(self._rules):,} constraints"
        if self._objective:
            op, node = self._objective
            verb = "minimize" if op == Op.MINIMIZE else "maximize"
            text += f", {verb} {describe(self._record, node)}"
        return f"<Model: {text}>"

    def _new(self, kind: type[V], op: int, numbers: Any, name: str | None) -> V:
        record = self._record
        node = record.add(op, (), numbers)
        if op != Op.HIDDEN:
            record.places[node] = len(record.places)
        if name is not None:
            record.names[node] = str(name)
        variable = self._variables[node] = kind(record, node)
        self._compiled.clear()
        return variable

    @public
    def ints(
        self,
        shape: int | tuple[int, ...],
        low: Domain,
        high: SupportsIndex | None = None,
        *,
        name: str | None = None,
    ) -> list[Any]:
        """Returns a list of new `int` variables, or nested lists for a shape such as (9, 9)."""
        return _nested(_sides(shape), partial(self._new, Variable, *_domain(low, high)), name)

    @public
    def bools(self, shape: int | tuple[int, ...], *, name: str | None = None) -> list[Any]:
        """Returns a list of new `bool` variables, or nested lists for a shape such as (9, 9)."""
        return _nested(_sides(shape), partial(self._new, BoolVariable, Op.VARIABLE, (0, 1)), name)

    @public
    def array(
        self,
        shape: int | tuple[int, ...],
        low: Domain | None = None,
        high: SupportsIndex | None = None,
        *,
        name: str | None = None,
    ) -> Any:
        """Returns a NumPy array of new variables, which are Boolean if there are no bounds.

        Comparing such an array produces an array of conditions.
        """
        from ._array import from_lists

        if low is None and high is None:
            return from_lists(self.bools(shape, name=name), _sides(shape))
        return from_lists(self.ints(shape, low, high, name=name), _sides(shape))  # type: ignore[arg-type]

    # These two come last, since they hide Python's types from the annotations below them.

    @public
    def int(
        self,
        low: Domain,
        high: SupportsIndex | None = None,
        *,
        name: str | None = None,
        hidden: bool = False,
    ) -> Variable:
        """Returns a new variable from `low` to `high` inclusive, or with the values in `low`.

        A `hidden` variable is left out of solutions. Solutions that differ only in hidden variables
        count as one.
        """
        op, numbers = _domain(low, high)
        if not flag(hidden, "hidden"):
            return self._new(Variable, op, numbers, name)
        if op != Op.VARIABLE:
            raise unexpected("the domain of a hidden variable", low, "two bounds", "unsupported")
        return self._new(Variable, Op.HIDDEN, numbers, name)

    @public
    def bool(self, *, name: str | None = None, hidden: bool = False) -> BoolVariable:
        """Returns a new variable that is true or false. In arithmetic it counts as 1 or 0."""
        op = Op.HIDDEN if flag(hidden, "hidden") else Op.VARIABLE
        return self._new(BoolVariable, op, (0, 1), name)


def _domain(low: Any, high: Any) -> tuple[int, Any]:
    """Returns the op and the numbers of the node that declares a variable."""
    if high is not None:
        return Op.VARIABLE, (to_number(low), to_number(high))
    if not isinstance(low, Iterable):
        raise TypeError(f"a variable needs two bounds or a list of values, but got only {low!r}")
    if isinstance(low, range) and low.step == 1 and low:
        return _domain(low[0], low[-1])
    if not (values := to_numbers(low, "a variable's values")):
        raise unexpected("a variable's values", low, "one number or more")
    return Op.VARIABLE_OF, values


def _sides(shape: Any) -> tuple[int, ...]:
    sides = shape if isinstance(shape, tuple | list) and shape else (shape,)
    return tuple(whole(side, "a side of the shape") for side in sides)


def _nested(
    sides: tuple[int, ...], make: Callable[[str | None], Any], name: str | None
) -> list[Any]:
    names = [name and f"{name}[{i}]" for i in range(sides[0])]
    return [_nested(sides[1:], make, it) for it in names] if sides[1:] else list(map(make, names))
