"""Tests a mouse against a stand-in for the mms simulator: `stand_in.py PROGRAM`.

It follows the "Mouse API" section of the simulator's README (mackorone/mms at 4ed1df4), for the
commands that the mouse uses. The simulator ignores a command that it does not know; here it fails.
Scores follow the simulator's src/Stats.cpp, which counts half steps where its README counts cells.
"""

import heapq
import random
import subprocess
import sys
import threading
import unittest

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SENSORS = {"wallFront": 0, "wallRight": 1, "wallBack": 2, "wallLeft": 3}
TURNS = {"turnRight": 1, "turnLeft": 3}


def beyond(cell, heading):
    return cell[0] + STEPS[heading % 4][0], cell[1] + STEPS[heading % 4][1]


def straight_score(cells):
    half_steps = 2 * cells
    return half_steps if half_steps <= 2 else 2 + (half_steps - 2) / 2


class Simulator:
    """A seeded maze, whose reset button is pressed before each of the given `wasReset` calls."""

    def __init__(self, width, height, seed=0, walls=0.35, resets=()):
        self.width, self.height, self.resets = width, height, set(resets)
        chance = random.Random(seed)
        cells = [(x, y) for x in range(width) for y in range(height)]
        pairs = [(cell, beyond(cell, heading)) for cell in cells for heading in (0, 1)]
        inner = [(a, b) for a, b in pairs if b[0] < width and b[1] < height]
        self.passages = {frozenset(pair) for pair in inner if chance.random() >= walls}
        self.middle = {
            (x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)
        }
        self.cell, self.heading = (0, 0), 0
        self.polls, self.pressed, self.crashes = 0, False, 0
        self.sensed = set()
        # The heading at the last reading, and the score since then: at the end, the speed run's.
        self.run_heading, self.run_score = 0, 0

    def is_wall(self, cell, heading):
        return frozenset((cell, beyond(cell, heading))) not in self.passages

    def shortest(self, goal):
        wave, seen, moves = {(0, 0)}, set(), 0
        while wave and not wave & goal:
            seen |= wave
            wave = {beyond(c, h) for c in wave for h in range(4) if not self.is_wall(c, h)} - seen
            moves += 1
        return moves if wave else None

    def best_score(self, goal):
        """The least score of a run from the start through passages that the mouse has sensed."""
        queue, seen = [(0, (0, 0), self.run_heading)], set()
        while queue[0][1] not in goal:
            score, cell, heading = heapq.heappop(queue)
            if (cell, heading) in seen:
                continue
            seen.add((cell, heading))
            for turns in TURNS.values():
                heapq.heappush(queue, (score + 1, cell, (heading + turns) % 4))
            cells = 0
            while frozenset((cell, beyond(cell, heading))) in self.sensed & self.passages:
                cell, cells = beyond(cell, heading), cells + 1
                heapq.heappush(queue, (score + straight_score(cells), cell, heading))
        return queue[0][0]

    def forward(self, cells):
        self.run_score += straight_score(cells)
        for _ in range(max(cells, 1)):
            if cells < 1 or self.is_wall(self.cell, self.heading):
                self.crashes += 1
                return "crash"
            self.cell = beyond(self.cell, self.heading)
        return "ack"

    def respond(self, line):
        """The response to a command, or None for a command that has none."""
        match line.split():
            case ["mazeWidth"]:
                return self.width
            case ["mazeHeight"]:
                return self.height
            case [sensor] if sensor in SENSORS:
                heading = self.heading + SENSORS[sensor]
                self.sensed.add(frozenset((self.cell, beyond(self.cell, heading))))
                self.run_heading, self.run_score = self.heading, 0
                return self.is_wall(self.cell, heading)
            case [turn] if turn in TURNS:
                self.heading = (self.heading + TURNS[turn]) % 4
                self.run_score += 1
                return "ack"
            case ["moveForward", *cells]:
                return self.forward(int(cells[0]) if cells else 1)
            case ["setWall", x, y, side]:
                assert self.is_wall((int(x), int(y)), "nesw".index(side)), line
                return None
            case ["wasReset"]:
                self.polls += 1
                self.pressed |= self.polls in self.resets
                return self.pressed
            case ["ackReset"]:
                self.cell, self.heading, self.pressed = (0, 0), 0, False
                self.run_heading, self.run_score = 0, 0
                return "ack"
        raise AssertionError(f"unknown command: {line}")

    def run(self, *arguments):
        """Serves the mouse until it exits, and returns its status and its log."""
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        with subprocess.Popen([PROGRAM, *arguments], text=True, **pipes) as mouse:
            watchdog = threading.Timer(60, mouse.kill)
            watchdog.start()
            try:
                for line in mouse.stdout:
                    if (response := self.respond(line)) is not None:
                        print(str(response).lower(), file=mouse.stdin, flush=True)
                return mouse.wait(), mouse.stderr.read()
            finally:
                watchdog.cancel()


class MouseTest(unittest.TestCase):
    def check(self, simulator, goal=None):
        """Runs the mouse, and tells whether the maze has a route."""
        status, log = simulator.run(*(f"{x},{y}" for x, y in goal or ()))
        goal = goal or simulator.middle
        moves = simulator.shortest(goal)
        self.assertEqual(simulator.crashes, 0)
        if moves is None:
            self.assertEqual((status, log), (1, "mouse: the goal cannot be reached\n"))
        else:
            self.assertEqual((status, log), (0, f"the shortest route has {moves} moves\n"))
            self.assertIn(simulator.cell, goal)
            self.assertEqual(simulator.run_score, simulator.best_score(goal))
        return moves is not None

    def test_mazes_of_every_shape(self):
        sizes = [(16, 16), (32, 32), (9, 21), (20, 3), (1, 1)]
        solvable = [self.check(Simulator(*size, seed)) for size in sizes for seed in range(6)]
        self.assertEqual(set(solvable), {False, True})

    def test_a_goal_of_ones_own(self):
        self.assertTrue(self.check(Simulator(12, 12, walls=0.2), {(11, 10), (11, 11)}))

    def test_a_reset_at_any_moment(self):
        undisturbed = Simulator(8, 8, walls=0.2)
        self.assertTrue(self.check(undisturbed))
        for poll in range(1, undisturbed.polls + 1):
            self.check(Simulator(8, 8, walls=0.2, resets=[poll]))

    def test_bad_input_is_named(self):
        self.assertIn("33 by 5", Simulator(33, 5).run()[1])
        self.assertIn("outside the maze", Simulator(5, 5).run("5,0")[1])
        self.assertIn("X,Y", Simulator(5, 5).run("middle")[1])


if __name__ == "__main__":
    PROGRAM = sys.argv.pop(1)
    unittest.main()
