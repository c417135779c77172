"""The numbers in transforms and path data."""

import math
import re
from collections.abc import Iterable, Iterator

from engine.geometry import Point

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

Command = tuple[str, list[str]]
"""A letter of a path, and the numbers after it as they were written."""

NUMBER = r"[-+]?+(?:[0-9]{1,20}+(?:\.[0-9]{0,30}+)?+|\.[0-9]{1,30}+)(?:[eE][-+]?[0-9]{1,2}+)?+"

_LARGEST = 1e7
_NUMBER = re.compile(NUMBER)
_TRANSFORM = re.compile(r"(translate|scale|rotate)\s*\(([^()]*)\)")
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
_ARC = re.compile(
    r"[\s,]*+".join(["", *[f"({NUMBER})"] * 3, *["([01])"] * 2, *[f"({NUMBER})"] * 2])
)
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


def numbers_in(text: str) -> list[str]:
    return _NUMBER.findall(text)


def are_modest(values: Iterable[float]) -> bool:
    """The rasteriser multiplies these in single precision, and crashes if a gradient overflows."""
    return all(abs(value) <= _LARGEST for value in values)


def is_flat(matrix: Matrix) -> bool:
    """Whether it squashes the plane so far that the rasteriser crashes on a gradient."""
    a, b, c, d, _, _ = matrix
    return abs(a * d - b * c) < 2e-6 * (1 + abs(a * d) + abs(b * c))


def transformed(outer: Matrix, text: str) -> Matrix:
    """The matrix inside an element with this transform. It is no number if that is vast or odd."""
    for name, inside in _TRANSFORM.findall(text):
        inner = _matrix(name, [float(number) for number in numbers_in(inside)])
        if not inner or not are_modest(inner + (outer := _product(outer, inner))):
            return math.nan, 0, 0, math.nan, 0, 0
    return outer


def _matrix(name: str, values: list[float]) -> Matrix | None:
    match name, values:
        case "translate", [x] | [x, _]:
            return 1, 0, 0, 1, x, sum(values[1:])
        case "scale", [x] | [x, _]:
            return x, 0, 0, values[-1], 0, 0
        case "rotate", [angle] | [angle, _, _]:
            x, y = values[1:] or (0, 0)
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            return cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos
    return None


def _product(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    across, down = a * x + c * y + e, b * x + d * y + f
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, across, down


def commands_in(path: str) -> list[Command]:
    """Each command with whole sets of numbers. An arc's flags may have no space after them."""
    commands: list[Command] = []
    for letter, rest in _COMMAND.findall(path):
        if letter in "zZ":
            commands.append((letter, []))
            continue
        written = list(_arc_numbers(rest)) if letter in "aA" else numbers_in(rest)
        if whole := len(written) - len(written) % _ARGUMENTS[letter.lower()]:
            commands.append((letter, written[:whole]))
    return commands


def _arc_numbers(text: str) -> Iterator[str]:
    at = 0
    while arc := _ARC.match(text, at):
        yield from arc.groups()
        at = arc.end()


def control_points(commands: list[Command]) -> list[Point]:
    """A line of points that is about as long as the path, and reaches about as far."""
    start = here = Point(0, 0)
    points: list[Point] = []
    for letter, written in commands:
        kind, values = letter.lower(), [float(number) for number in written]
        if kind == "z":
            points.append(here := start)
            continue
        count = _ARGUMENTS[kind]
        for index in range(0, len(values), count):
            part = values[index : index + count]
            x, y = here if letter == kind else (0, 0)
            if kind == "h":
                points.append(Point(x + part[0], here.y))
            elif kind == "v":
                points.append(Point(here.x, y + part[0]))
            elif kind == "a":
                end = Point(x + part[5], y + part[6])
                points += [*_around_arc(here, end, part), end]
            else:
                points += [Point(x + part[n], y + part[n + 1]) for n in range(0, count, 2)]
            here = points[-1]
            if kind == "m" and not index:
                start = here
    return points


def _around_arc(start: Point, end: Point, arc: list[float]) -> list[Point]:
    """Radii that are too short for the arc's ends grow in proportion, as the standard says."""
    short, long = sorted((abs(arc[0]), abs(arc[1])))
    if not short:
        return []
    reach = start.distance(end) / 2 * long / short
    reach = max(reach, 2 * long) if arc[3] else reach
    return [start.shifted(-reach, -reach), end.shifted(reach, reach)]
