"""A race in words, for a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.rules.spoken import DOWN, LEFT, RIGHT, UP, Place, Way
from engine.wording import listed
from games.race.rules.controller import Race
from games.race.rules.events import steps_in_words, turns_in_words
from games.race.rules.state import State
from games.race.rules.wording import describe


def position(rules: Race, view: State, names: Sequence[str], seat: int | None) -> Iterator[str]:
    course = rules.course
    for name, tokens, misses in zip(names, view.tokens, view.misses, strict=True):
        counts = Counter(sorted(tokens, key=course.steps_left.__getitem__))
        spaces = listed(
            f"{count} tokens on {course.called(at)}" if count > 1 else f"on {course.called(at)}"
            for at, count in counts.items()
        )
        yield f"{name}: {spaces}" + f", and will miss {turns_in_words(misses)}" * bool(misses) + "."
    yield f"The finish is space {course.finish}."
    for place in sorted(set(() if seat is None else view.tokens[seat])):
        stops = (stop for n in sorted(rules.dice.chances) for stop in course.ways(place, n))
        ahead = [
            f"{course.names[stop]}, {listed(effects)}"
            for stop in dict.fromkeys(stops)
            if (effects := _effects(rules, stop))
        ]
        if ahead:
            yield f"Within a roll of {course.called(place)}: {'; '.join(ahead)}."


def places(rules: Race, view: State, names: Sequence[str], seat: int | None) -> Iterator[Place]:
    """Up follows a jump, or else takes a fork. Down takes the other fork."""
    course = rules.course
    for place, space in enumerate(course.spaces):
        onward, forks = course.ahead[place][:1], course.ahead[place][1:]
        turnings = forks if space.jump is None else [space.jump, *forks]
        ways = (
            *(Way(to, RIGHT) for to in onward),
            *(Way(to, LEFT) for to in course.ways(place, -1)),
            *(Way(to, arrow) for to, arrow in zip(turnings, (UP, DOWN), strict=False)),
        )
        facts = (
            course.names[place].capitalize(),
            _title(rules, place),
            listed(name for name, at in zip(names, view.tokens, strict=True) if place in at),
            *_effects(rules, place),
            *(f"fork to {course.called(to)}" for to in forks),
        )
        home = seat is not None and place in view.tokens[seat]
        yield Place(place, ", ".join(filter(None, facts)), ways, home)


def move_words(rules: Race, view: State, move: str, names: Sequence[str]) -> str:
    """All that the move would do, with the name and the warning that the table draws there."""
    after = rules.apply(view, move)[0]
    rest = after.tokens[view.seat][rules.choices(view)[move][0]]
    warning = "in a rival’s reach" if rules.danger(after, view.seat, rest) else ""
    facts = describe(rules, view, move, names), _title(rules, rest), warning
    return ", ".join(filter(None, facts))


def _title(rules: Race, place: int) -> str:
    title = rules.titles[place] if place < len(rules.titles) else ""
    return "" if title.casefold() == rules.course.names[place] else title


def _effects(rules: Race, place: int) -> list[str]:
    course, space = rules.course, rules.course.spaces[place]
    effects = [
        f"go {steps_in_words(space.move)}" * bool(space.move),
        "move as far again" * space.repeat,
        f"miss {turns_in_words(space.miss)}" * bool(space.miss),
        "roll again" * space.again,
        "draw a card" * space.card,
        "safe" * space.safe,
    ]
    if space.jump is not None:
        kind = "ladder" if course.is_ladder(place, space.jump) else "slide"
        effects.insert(0, f"{kind} to {course.called(space.jump)}")
    return [*filter(None, effects)]
