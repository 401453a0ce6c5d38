"""Answers the questions of cases.txt through the Python package."""

import json
import sys

from question import flat, parse

import tryback


def sums(n, most, total, weights=None):
    """The model of cases.txt, and the way to read its solutions."""
    model = tryback.Model()
    values = [model.int(0, most) for _ in range(n)]
    model.add(tryback.all_different(values))
    model.add(sum(values) == total)
    if weights:
        model.maximize(sum(w * x for w, x in zip(weights, values, strict=True)))
    return model, lambda solution: [solution[x] for x in values]


def answer(line):
    name, wanted, options = parse(line)

    def take(*keys):
        return [options.pop(key) for key in keys if key in options]

    if name == "model":
        solver, items = sums(*take("n", "most", "total", "weights"))
    else:
        solver = getattr(tryback, name)
        items = (lambda solution: solution.options) if name == "cover" else flat
    arguments = take("n", "rows", "cols", "cells", "text", "options")
    if wanted == "count":
        return solver.count(*arguments, **options)
    if wanted == "all":
        return [items(it) for it in solver.solutions(*arguments, **options)]
    found = (solver.tour if name == "knight" else solver.solve)(*arguments, **options)
    return [] if found is None else [items(found)]


for line in sys.stdin:
    try:
        print(json.dumps(answer(line)))
    except tryback.TrybackError as error:
        print("refused", error)
