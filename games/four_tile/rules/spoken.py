"""4 Tile in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.rules.spoken import LEFT, RIGHT, Place, Way
from engine.wording import listed
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.state import Phase, State
from games.four_tile.rules.tokens import COLOURS, Tokens, in_words, minus


def glance(rules: FourTile, view: State, names: Sequence[str], seat: int | None) -> Iterator[str]:
    if seat is None or seat >= len(view.pawns):
        return
    yield _rack(view, names, seat)
    if view.phase is Phase.ANSWER:
        yield _rack(view, names, view.seat)
    elif view.phase is Phase.TRADE:
        yield f"Ahead: {ahead(rules, view.pawns[seat])}."


def position(rules: FourTile, view: State, names: Sequence[str], seat: int | None) -> Iterator[str]:
    if not view.target:
        yield "The target is not set yet."
        return
    deal = view.deal
    if any(deal.give) or any(deal.want):
        rival = "" if deal.rival is None else f" from {names[deal.rival]}"
        yield f"On the tray: {in_words(deal.give)} for {in_words(deal.want)}{rival}."
    yield from (_rack(view, names, owner) for owner in range(len(names)))
    yield f"It takes {in_words(view.target)} to win."
    for name, step in zip(names, view.pawns, strict=False):
        yield f"{name} is on tile {step + 1}. Ahead: {ahead(rules, step)}."


def hand(rules: FourTile, view: State, names: Sequence[str], seat: int) -> Iterator[str]:
    yield f"You hold {in_words(view.tokens[seat])}."
    if view.target:
        yield _rack(view, names, seat)


def places(rules: FourTile, view: State, names: Sequence[str], seat: int | None) -> Iterator[Place]:
    tiles = rules.layout.tiles
    keys = [f"start {step + 1}" for step in range(len(tiles))]  # as the corners' spots have
    for step, tile in enumerate(tiles):
        here = [owner for owner, at in enumerate(view.pawns) if at == step]
        words = f"{step + 1}, {tile}" + f", {listed(names[owner] for owner in here)}" * bool(here)
        ways = Way(keys[(step + 1) % len(keys)], RIGHT), Way(keys[step - 1], LEFT)
        yield Place(keys[step], words, ways, seat in here)


def ahead(rules: FourTile, step: int) -> str:
    """The six tiles that a roll can reach, the nearest first."""
    tiles = rules.layout.tiles
    return ", ".join(tiles[(step + die) % len(tiles)] for die in range(1, 7))


def pile_words(view: State, names: Sequence[str], seat: int, colour: int) -> str:
    """`red, Sky has 3 of 2`, where the second figure is the target."""
    held, target = view.tokens[seat][colour], view.target[colour]
    return f"{COLOURS[colour]}, {names[seat]} has {held} of {target}"


def _rack(view: State, names: Sequence[str], seat: int) -> str:
    lacking = _excess(view.target, view.tokens[seat])
    spare = _excess(view.tokens[seat], view.target)
    spares = f", and can spare {in_words(spare)}" * any(spare)
    return f"{names[seat]} needs {in_words(lacking)}{spares}."


def _excess(tokens: Tokens, over: Tokens) -> Tokens:
    return tuple(max(count, 0) for count in minus(tokens, over))
