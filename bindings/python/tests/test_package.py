"""The installed package's metadata, copies of a mouse, and warnings of inverted mazes."""

import copy
import pickle
import warnings
from importlib.metadata import distribution

import pytest

from tryback import maze
from tryback.mouse import Motion, Mouse

COPIERS = [copy.copy, copy.deepcopy, lambda mouse: pickle.loads(pickle.dumps(mouse))]
ENCLOSED, BLOCKED = [[1, 1, 1], [1, 0, 1], [1, 1, 1]], [[0, 0], [1, 0]]


class NamedMouse(Mouse):
    def __init__(self, name):
        super().__init__(4, 4)
        self.name = name


def test_the_package_has_a_description_and_both_licences():
    package = distribution("tryback")
    assert "queens.count(8)" in package.metadata["Description"]
    assert "Permission is hereby granted" in package.read_text("licenses/LICENSE-MIT")
    assert "Apache License" in package.read_text("licenses/LICENSE-APACHE")


@pytest.mark.parametrize("duplicate", COPIERS)
@pytest.mark.parametrize("size", [5, 20])
def test_a_copy_of_a_mouse_has_its_map_and_settings(duplicate, size):
    mouse, pose = Mouse(size, 6, start=(1, 0)), (1, 0, "north")
    mouse.set_goal(iter([(4, 5), (4, 4)]))
    mouse.set_motion(Motion(diagonals=False, top_speed=1500))
    mouse.set_walls(bytes(size * 6))
    mouse.sense(pose, "open", "wall", "open")
    mouse.explore((4, 4, "north"))
    with pytest.raises(ValueError, match="outside"):
        mouse.set_start((30, 30))

    twin = duplicate(mouse)
    assert twin.save() == mouse.save()
    assert twin.distances() == mouse.distances()
    assert twin.speed_run(pose) == mouse.speed_run(pose) is not None
    assert twin.explore(pose) == mouse.explore(pose)
    assert twin.explore(pose).action == "proven"


@pytest.mark.parametrize("duplicate", COPIERS)
def test_a_copy_of_a_mouse_is_independent(duplicate):
    mouse, pose = NamedMouse("Algernon"), (1, 1, "east")
    twin = duplicate(mouse)
    twin.see(pose, "wall")
    assert (mouse.side(pose), twin.side(pose)) == ("unsure", "wall")
    assert (type(twin), twin.name) == (NamedMouse, "Algernon")


@pytest.mark.parametrize(
    ("call", "table", "cause"),
    [
        (maze.solve, BLOCKED, "the start is blocked"),
        (maze.count, BLOCKED, "the start is blocked"),
        (maze.solve, ENCLOSED, "enclosed in 1s"),
        (maze.Map, ENCLOSED, "enclosed in 1s"),
    ],
)
def test_a_table_in_which_1_may_be_a_wall_is_warned_of(call, table, cause):
    with pytest.warns(maze.InvertedWarning, match=f"{cause}.*open=0") as caught:
        call(table)
    assert [warning.filename for warning in caught] == [__file__]


def test_other_mazes_are_not_warned_of():
    with warnings.catch_warnings(action="error"):
        assert maze.solve(BLOCKED, open=1) is None
        assert len(maze.solve(BLOCKED, open=0)) == 3
        assert len(maze.solve(ENCLOSED, open=1)) == 5
        assert maze.count([[1, 1], [1, 1]]) == 2
        assert maze.solve(maze.generate(2, 2, layout="blocks"))
        assert maze.Map(BLOCKED).path((1, 0), (1, 0)) == [(1, 0)]
