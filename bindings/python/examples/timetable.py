"""A school's week. Nobody has two lessons at once, and no class has a subject twice in a day."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tryback import Model, all_different, element
from tryback.model import Variable

DAYS, PERIODS = 5, 6
DAY_OF_SLOT = [slot // PERIODS for slot in range(DAYS * PERIODS)]


class Course(NamedTuple):
    group: str
    subject: str
    teacher: str
    lessons: int


def schedule(courses: Sequence[Course]) -> dict[Course, list[int]] | None:
    """The slots of each course's lessons. Slots are numbered through the week, from 0."""
    m = Model()
    slots = {course: m.ints(course.lessons, range(DAYS * PERIODS)) for course in courses}
    diaries: dict[tuple[str, str], list[Variable]] = defaultdict(list)
    for course, lessons in slots.items():
        diaries["class", course.group] += lessons
        diaries["teacher", course.teacher] += lessons
        days = [element(DAY_OF_SLOT, slot) for slot in lessons]
        m.add(a < b for a, b in pairwise(days))
    m.add(all_different(diary) for diary in diaries.values())
    solution = m.solve()
    return solution[slots] if solution else None


# Twelve classes with a full week each. A teacher takes as many classes as fit in 24 lessons.
WEEK = {"maths": 5, "english": 5, "science": 4, "french": 3, "history": 3, "geography": 3}
WEEK |= {"sport": 3, "art": 2, "music": 2}
COURSES = [
    Course(f"{7 + i // 3}{'ABC'[i % 3]}", subject, f"{subject} {1 + i // (24 // lessons)}", lessons)
    for i in range(12)
    for subject, lessons in WEEK.items()
]

if __name__ == "__main__":
    timetable = schedule(COURSES) or {}
    week = {slot: it.subject for it in timetable if it.group == "7A" for slot in timetable[it]}
    for period in range(PERIODS):
        print(*(f"{week[day * PERIODS + period]:10}" for day in range(DAYS)))
