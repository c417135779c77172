"""Which of the tavern's animals sits in for each player."""

from collections.abc import Sequence

from engine.rules.setup import Player

_LIKENESSES = {face: face for face in ("fox", "owl", "cat", "hare", "badger")} | {"frog": "toad"}
_FIGURES = ("boar", "walrus", *_LIKENESSES.values())  # first those that are nobody's portrait


def figures_of(players: Sequence[Player]) -> list[str]:
    """A player whose portrait is one of the animals gets it, and no two get the same."""
    figures: dict[int, str] = {}
    for seat, player in enumerate(players):
        if (likeness := _LIKENESSES.get(player.portrait)) and likeness not in figures.values():
            figures[seat] = likeness
    spare = iter([figure for figure in _FIGURES if figure not in figures.values()])
    return [figures.get(seat) or next(spare) for seat in range(len(players))]
