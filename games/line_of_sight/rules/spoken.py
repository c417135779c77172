"""Line of Sight in words, for a screen reader. Each side counts the steps of its own loop."""

from collections.abc import Iterator, Sequence

from engine.rules.spoken import LEFT, RIGHT, UP, Place, Way
from engine.wording import counted, listed
from games.line_of_sight.rules.controller import LineOfSight, spell
from games.line_of_sight.rules.state import OUT, PAD, State


def glance(
    rules: LineOfSight, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    for owner, tokens in enumerate(view.tokens):
        steps = listed(str(step) for step in sorted(tokens, reverse=True) if step > PAD)
        pad, out = tokens.count(PAD), tokens.count(OUT)
        parts = (
            f"on {steps}" * bool(steps),
            f"{pad} on the pad" * bool(pad),
            f"{out} out" * bool(out),
        )
        yield f"{names[owner]}: {', '.join(filter(None, parts))}."


def position(
    rules: LineOfSight, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    yield from glance(rules, view, names, seat)
    owner = view.seat if seat is None else seat
    side, loop = rules.layout.sides[owner], range(1, len(rules.layout.sides[owner].loop) + 1)
    if watched := [str(step) for step in loop if rules.seen(view.tokens, owner, step)]:
        yield f"{names[1 - owner]} can see {names[owner]}’s steps {listed(watched)}."
    exits = listed(map(str, side.ends), "or")
    yield f"{names[owner]}’s loop has {len(loop)} steps, with the exit on {exits}."
    yield from (f"A bridge leads from {foot} to {end}." for foot, end in side.bridges)


def places(
    rules: LineOfSight, view: State, names: Sequence[str], seat: int | None
) -> Iterator[Place]:
    """The listener's own loop."""
    owner = view.seat if seat is None else seat
    side, mine = rules.layout.sides[owner], view.tokens[owner]
    size, bridges, theirs = len(side.loop), dict(side.bridges), rules.layout.sides[1 - owner].loop
    enemies = {theirs[step - 1] for step in view.tokens[1 - owner] if step > PAD}
    lanes = {space for lane in rules.layout.lanes for space in lane}
    waiting = f"Pad, {counted(mine.count(PAD), 'sentry', 'sentries')}"
    yield Place(spell(PAD), waiting, (Way(spell(1), RIGHT),), home=max(mine) <= PAD)
    for step, space in enumerate(side.loop, 1):
        seen = rules.seen(view.tokens, owner, step)
        facts = (
            str(step),
            "exit" * (step in side.ends),
            f"{names[owner]}’s sentry" * (step in mine),
            f"{names[1 - owner]}’s sentry" * (space in enemies),
            f"bridge to {bridges[step]}" if step in bridges else "",
            f"in {names[1 - owner]}’s sight" if seen else "in a lane" * (space in lanes),
        )
        ways = [Way(spell(step % size + 1), RIGHT), Way(spell(step - 1), LEFT)]
        ways += [Way(spell(bridges[step]), UP)] if step in bridges else []
        yield Place(spell(step), ", ".join(filter(None, facts)), tuple(ways), step == max(mine))


def sentry_words(rules: LineOfSight, view: State, step: int) -> str:
    """`Sentry on 8 to 15, 1 fight, 6 from the exit`, for the dice that have been rolled."""
    seat, total = view.seat, sum(view.dice)
    words = "Sentry on the pad" if step == PAD else f"Sentry on {step}"
    if step not in rules.movable(view.tokens[seat], total):
        return f"{words}, needs an even total"
    side, stop = rules.layout.sides[seat], rules.stop(seat, step, total)
    fights = len(rules.seen(view.tokens, seat, stop))
    left = min((end - stop) % len(side.loop) for end in side.ends)
    in_lane = any(side.loop[stop - 1] in lane for lane in rules.layout.lanes)
    facts = (
        f"{words} to {stop}",
        "by the bridge" * (stop != rules.walk(seat, step, total)),
        "past the exit" * any(step < end < step + total for end in side.ends) * bool(left),
        counted(fights, "fight") if fights else "in a lane" * in_lane * bool(left),
        f"{left} from the exit" if left else "out",
    )
    return ", ".join(filter(None, facts))
