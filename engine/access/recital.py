"""The game in words, as one pair of eyes knows it."""

from functools import cached_property
from itertools import groupby, islice

from engine.rules.controller import PUBLIC, Eyes, Secrecy
from engine.rules.match import Match
from engine.rules.spoken import Place, Spoken


class Recital:
    """Of one position. `seat` is the listener's, if they have one."""

    def __init__(self, match: Match, at: int, eyes: Eyes, seat: int | None) -> None:
        self._match, self._at, self._eyes, self._seat = match, at, eyes, seat
        self._spoken = match.setup.game.workings.spoken or Spoken()
        self._view = match.view(eyes, at)
        self._told = match.rules, self._view, match.setup.names

    @cached_property
    def standings(self) -> list[str]:
        standings = self._match.rules.standings(self._view)
        return [
            f"{player.name}{' (away)' * player.away}: {standing.text}"
            for player, standing in zip(self._match.setup.players, standings, strict=True)
        ]

    @cached_property
    def position(self) -> list[str]:
        return list(self._spoken.position(*self._told, self._seat))

    @cached_property
    def hand(self) -> list[str]:
        """Nothing that these eyes do not see. Where nobody is asked, every hand that they do."""
        names, hidden = self._match.setup.names, self._match.rules.secrecy is not Secrecy.NONE
        seats = sorted(self._eyes) if self._seat is None else [self._seat]
        lines = []
        for seat in (seat for seat in seats if seat in self._eyes or not hidden):
            if hand := list(self._spoken.hand(*self._told, seat)):
                lines += [f"{names[seat]}:", *hand] if len(self._eyes) > 1 else hand
        return lines

    @cached_property
    def places(self) -> list[Place]:
        return list(self._spoken.places(*self._told, self._seat))

    @cached_property
    def glance(self) -> list[str]:
        rules, _, names = self._told
        view = self._match.view(PUBLIC, self._at)
        return list(self._spoken.glance(rules, view, names, self._seat))

    def last_moves(self, count: int, skipped: int = 0) -> list[str]:
        """Oldest first, and without the `skipped` latest. A move that is repeated is one line."""
        entries = (self._match.remarks(self._eyes, at) for at in range(self._at, 0, -1))
        texts = (remark.text for remarks in entries for remark in reversed(remarks))
        lines = (_folded(text, len([*same])) for text, same in groupby(texts))
        return [*islice(lines, skipped, skipped + count)][::-1]


def _folded(text: str, times: int) -> str:
    return text if times == 1 else f"{text}, {'twice' if times == 2 else f'{times} times'}"
