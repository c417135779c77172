"""Puts a list of marks on a surface, repainting only where it differs from the last list."""

from collections.abc import Iterable, Sequence
from itertools import compress, count, zip_longest
from operator import is_not, ne

from pygame import Rect, Surface

from engine.draw.sprites import Size, is_opaque

Area = tuple[int, int, int, int]

Mark = tuple[Surface, Area, tuple[int, int], int]
"""A surface, the area that it covers on the screen, its own corner there, and its alpha."""

_MOST_AREAS = 64
_FEW = 24


class Painter:
    def __init__(self, sheet: Surface, marks: Sequence[Mark]) -> None:
        """The sheet holds these marks already."""
        self.sheet = sheet
        self._painted = marks
        self._boxes = [Rect(mark[1]) for mark in marks]  # pygame searches Rects far quicker

    def paint(self, marks: Sequence[Mark]) -> list[Rect]:
        """Returns the areas that changed."""
        sheet = self.sheet
        areas = _merged(Rect(mark[1]) for mark in self._compare(self._painted, marks))
        self._painted = marks
        for area in areas:
            sheet.set_clip(area)
            under = [marks[index] for index in area.collidelistall(self._boxes)]
            lay(sheet, _unhidden(under, area))
        sheet.set_clip(None)
        return areas

    def _compare(self, old: Sequence[Mark], new: Sequence[Mark]) -> set[Mark]:
        """The marks that came, went or changed places. Brings the boxes up to date."""
        if len(old) == len(new):  # the usual frame: the same things, and a few of them have moved
            fresh = compress(count(), map(is_not, old, new))  # which skips the stills
            differing = [index for index in fresh if old[index] != new[index]]
            if len(differing) <= _FEW:
                for index in differing:
                    self._boxes[index] = Rect(new[index][1])
                return {marks[index] for index in differing for marks in (old, new)}
        head = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
        old, new = old[head:], new[head:]
        tail = next(compress(count(), map(ne, reversed(old), reversed(new))), 0)
        old, new = old[: len(old) - tail], new[: len(new) - tail]
        self._boxes[head : head + len(old)] = [Rect(mark[1]) for mark in new]
        return _changed(old, new)


def painted(size: Size, marks: list[Mark]) -> Surface:
    sheet = Surface(size, 0, 32)
    lay(sheet, _unhidden(marks, sheet.get_rect()))
    return sheet


def lay(target: Surface, marks: Iterable[Mark]) -> None:
    for surface, (x, y, w, h), (left, top), alpha in marks:
        if alpha == 255:
            target.blit(surface, (x, y), (left, top, w, h))
        else:
            faint = surface.subsurface(left, top, w, h)  # another thread may be using the whole
            faint.set_alpha(alpha)
            target.blit(faint, (x, y))


def _unhidden(marks: list[Mark], area: Rect) -> list[Mark]:
    """From the last mark that covers the whole area opaquely."""
    for index in range(len(marks) - 1, 0, -1):
        surface, box, _, alpha = marks[index]
        if box[2] >= area.w and alpha == 255 and is_opaque(surface) and Rect(box).contains(area):
            return marks[index:]
    return marks


def _changed(old: Sequence[Mark], new: Sequence[Mark]) -> set[Mark]:
    changed = set(old) ^ set(new)
    stayed = ([mark for mark in marks if mark not in changed] for marks in (old, new))
    for was, now in zip_longest(*stayed):
        if was != now:
            changed.update(mark for mark in (was, now) if mark)
    return changed


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    areas: list[Rect] = []
    for rect in rects:
        while (hit := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(hit))
        areas.append(rect)
    return [areas[0].unionall(areas[1:])] if len(areas) > _MOST_AREAS else areas
