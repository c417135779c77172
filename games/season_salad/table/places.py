"""Where every card lies: on a plate, fanned out to be picked from, or open at the near edge."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.draw.arranging import centred_row
from engine.draw.cards import Card, fan
from engine.geometry import Point
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, SEASONS
from games.season_salad.table.board import HAND
from games.season_salad.table.seats import plates
from games.season_salad.table.style import WIDTH

MIDDLE = Point(508, 404)
_WIDEST_HAND = 930


class Pose(NamedTuple):
    at: Point
    angle: float = 0
    scale: float = 1


class Places:
    def __init__(self, players: int, host: int | None, quiz: bool) -> None:
        """A `host` is the only person at the screen: they have the near edge, and no plate."""
        seats = (
            range(players) if host is None else [(host + n) % players for n in range(1, players)]
        )
        self.plates = dict(zip(seats, plates(len(seats)), strict=True))
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        self.open: int | None = host  # whose cards lie at the near edge
        self.fanned: int | None = None
        self.sorting = False  # the open hand's season cards lie apart from its fruit
        self._quiz = quiz

    def home(self, seat: int) -> Point:
        return self.plates.get(seat, HAND)

    def place(self) -> None:
        for card, pose in self.every_pose():
            card.at, card.angle, card.scale = pose

    def poses(self, seat: int) -> list[Pose]:
        """One for each of this seat's cards, which are first put in the order that they lie in."""
        hand = self.hands[seat]
        if all(card.face for card in hand):
            hand.sort(key=lambda card: self._order(card.face or ""))
        if seat == self.open:
            return self._open_hand(hand)
        if seat == self.fanned:
            return self._fan(len(hand))
        return self._on_plate(hand, self.home(seat))

    def every_pose(self) -> list[tuple[Card, Pose]]:
        poses = [self.poses(seat) for seat in range(len(self.hands))]
        return [
            pair for each in zip(self.hands, poses, strict=True) for pair in zip(*each, strict=True)
        ]

    def _order(self, card: str) -> tuple[int, bool, str]:
        """By season, except that in the quiz the order of the fruit must be no clue."""
        if card == ICE_CREAM:
            return len(SEASONS) + 1, True, card
        if card in SEASONS:
            return SEASONS.index(card), False, card
        return len(SEASONS) if self._quiz else SEASONS.index(SEASON_OF[card]), True, card

    def _open_hand(self, hand: Sequence[Card]) -> list[Pose]:
        """Season cards of one kind make a pile."""
        piles = list(dict.fromkeys(card.face for card in hand))
        apart = [face for face in piles if self.sorting and face in SEASONS]
        near = [face for face in piles if face not in apart]
        scale = min(1, max(0.84, _WIDEST_HAND / (WIDTH + 6) / max(len(near), 1)))
        step, span = (WIDTH + 6) * scale, _WIDEST_HAND - WIDTH * scale
        places = zip(near, centred_row(HAND, len(near), step, span), strict=True)
        poses = {face: Pose(at, 0, scale) for face, at in places}
        places = zip(apart, centred_row(MIDDLE, len(apart), WIDTH + 18, span), strict=True)
        poses |= {face: Pose(at, 0, 0.92) for face, at in places}
        return [poses[card.face] for card in hand]

    def _fan(self, count: int) -> list[Pose]:
        roomy = self.open is None
        centre, scale = (MIDDLE.shifted(dy=96), 1.0) if roomy else (MIDDLE.shifted(dy=-10), 0.74)
        span, curve = (560, 14) if roomy else (500, 8)
        places = fan(count, centre, span, step=WIDTH * scale * 0.9, curve=curve)
        return [Pose(at, angle, scale) for at, angle in places]

    def _on_plate(self, hand: Sequence[Card], plate: Point) -> list[Pose]:
        if not all(card.face for card in hand):
            places = fan(len(hand), plate.shifted(dy=-8), 84, step=16, curve=22)
            return [Pose(at, angle, 0.46) for at, angle in places]
        across = max(3, -(-len(hand) // 2))  # in a replay, every picture should show
        rows = [len(hand[first : first + across]) for first in range(0, len(hand), across)]
        return [
            Pose(at, 0, 0.46)
            for row, count in enumerate(rows)
            for at in centred_row(plate.shifted(dy=42 * row - 21 * len(rows) + 12), count, 46, 118)
        ]
