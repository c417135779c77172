"""Makes a scene's outline from what it drew: its words, and its spots."""

from collections.abc import Hashable, Sequence

from pygame import Rect

from engine.access.outline import Control, Outline, Text
from engine.draw.transcript import Words
from engine.ui.focus import Focus, Spot


def outline_of(transcript: Sequence[Words], focus: Focus, name: str) -> Outline:
    """Words that lie on a spot belong to it. The largest heading is the title, or else `name`."""
    spots = _choices(focus.spots)
    unplaced, written = dict(spots), {key: list[Words]() for key in spots}
    areas, keys = [spot.area for spot in spots.values()], list(spots)
    order: list[Words | Spot] = []
    for words in transcript:
        under = [keys[at] for at in Rect(Rect(words.area).center, (1, 1)).collidelistall(areas)]
        if words.kind == "spot":
            here = [key for key in under if key in unplaced and spots[key].area == Rect(words.area)]
            order += map(unplaced.pop, here)
        elif under and all(words.area[2:]):  # it has no size once it has scrolled out of sight
            written[min(under, key=lambda key: spots[key].area.w * spots[key].area.h)].append(words)
        elif order and isinstance(last := order[-1], Words) and _in_a_row(last, words):
            x, y, w, h = Rect(last.area).union(words.area)
            order[-1] = Words(f"{last.text}, {words.text}", (x, y, w, h))
        else:
            order.append(words)
    headings = [each for each in order if isinstance(each, Words) and each.size]
    title = max(headings, key=lambda words: words.size, default=None)
    names = {spot.label.partition(": ")[0] for spot in spots.values() if spot.adjust}
    parts = (
        _control(each, written[each.key])
        if isinstance(each, Spot)
        else Text(each.text, each.kind == "heading", each.area)
        for each in sorted((*order, *unplaced.values()), key=_off_the_ring)
        if each is not title and not (isinstance(each, Words) and each.text in names)
    )
    pointed = focus.spot  # a hint may point at a place for the mouse
    twin = _twin(pointed, focus.spots) if pointed and pointed.key not in spots else None
    return Outline(title.text if title else name, tuple(parts), twin.key if twin else focus.key)


def _choices(spots: Sequence[Spot]) -> dict[Hashable, Spot]:
    """By key. A second place for the mouse to do the same thing is no second choice."""
    choices: dict[Hashable, Spot] = {}
    actions: dict[str, object] = {}
    stops = [spot for spot in spots if spot.keyboard]
    for spot in sorted(spots, key=lambda spot: not spot.keyboard):
        if spot.keyboard or not (actions.get(spot.label) == spot.action or _twin(spot, stops)):
            choices.setdefault(spot.key, spot)
            actions[spot.label] = spot.action
    return choices


def _twin(spot: Spot, spots: Sequence[Spot]) -> Spot | None:
    """The keyboard's way of doing what this spot does."""
    same = (s for s in spots if s.action == spot.action or (spot.move and s.move == spot.move))
    return next((each for each in same if each.keyboard), None)


def _off_the_ring(part: Words | Spot) -> bool:
    """What Tab passes over comes last, such as the many routes that cannot be claimed."""
    return isinstance(part, Spot) and not part.keyboard


def _in_a_row(first: Words, then: Words) -> bool:
    left, right = Rect(first.area), Rect(then.area)
    level = abs(left.centery - right.centery) < min(left.h, right.h) / 2
    return level and left.x < right.x and first.kind == then.kind == "text"


def _control(spot: Spot, written: Sequence[Words]) -> Control:
    x, y, w, h = spot.area
    said = spot.label.casefold()
    more = (each.text for each in written if each.text.casefold() not in said)
    control = Control(
        spot.key, spot.label, chosen=spot.chosen, refusal=spot.refusal, area=(x, y, w, h)
    )
    if field := next((each for each in written if each.kind == "field"), None):
        name = spot.label.removesuffix(f": {field.text}")
        return control._replace(name=name, role="field", value=field.text)
    if spot.adjust:
        name, _, value = spot.label.partition(": ")
        control = control._replace(name=name, role="chooser", value=value)
    return control._replace(detail=", ".join(dict.fromkeys(more)))
