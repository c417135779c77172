"""What both games share: the roll, the bidding, and who may look under which cup."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise, starmap
from operator import itemgetter

from msgspec.structs import astuple, replace

from engine.rules.asks import Ask, Decision, Ending, draw, pips, roll
from engine.rules.controller import Eyes, Secrecy, Standing
from games.liars_dice.rules import moves
from games.liars_dice.rules.events import (
    HIDDEN,
    Announced,
    Bared,
    Bid,
    Event,
    Hand,
    Inspection,
    Opens,
    Rolled,
    Showdown,
)
from games.liars_dice.rules.state import NOBODY, Common, Phase, State, View, next_survivor

DICE_EACH = 5

Transition = tuple[State, tuple[Event, ...]]

# Looking a member up on its enum takes as long as making a state.
_OPENER, _ROLL, _BID, _OVER = Phase.OPENER, Phase.ROLL, Phase.BID, Phase.OVER


@lru_cache(maxsize=1024)
def _filling(dice: tuple[int, ...]) -> Callable[[Hand], tuple[Hand, ...]]:
    """Cuts a throw into a hand for each seat, in their order."""
    return itemgetter(*starmap(slice, pairwise(accumulate(dice, initial=0))))


@lru_cache(maxsize=1024)
def _richest(dice: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, count in enumerate(dice) if count == max(dice))


class BiddingGame(ABC):
    secrecy = Secrecy.OWN
    wild_last_die = False
    calls: tuple[str, ...]

    def __init__(self, players: int, centre: int = 0, *, covered: bool = False) -> None:
        self.players = players
        self.centre = centre
        self.covered = covered
        most = players * DICE_EACH + centre
        meanings = {moves.bid(q, f): (q, f) for q in range(1, most + 1) for f in moves.FACES}
        self._spellings = tuple(meanings)  # six for each quantity, the lowest first
        self._bids = [
            {entry: (Bid(seat, *meaning),) for entry, meaning in meanings.items()}
            for seat in range(players)
        ]
        self._lots = draw(tuple(str(seat + 1) for seat in range(players)), verb="opener")
        self._openers = {f"opener {seat + 1}": Opens(seat) for seat in range(players)}
        self._rolls = [[roll(n, by=seat) for n in range(most + 1)] for seat in range(players)]

    def start(self) -> State:
        return State((DICE_EACH,) * self.players, (0,) * self.players)

    def ask(self, state: State) -> Ask:
        phase = state.phase
        if phase is _BID:
            return self._ask_bidder(state)
        if phase is _ROLL:
            return self._rolls[state.opener][sum(state.dice) + self.centre]
        if phase is _OPENER:
            return self._lots
        if phase is _OVER:
            return Ending(_richest(state.dice), state.round)
        return self._ask_before_bidding(state)

    def apply(self, state: State, entry: str) -> Transition:
        if made := self._bids[state.seat].get(entry):
            seat = next_survivor(state.dice, state.seat)
            return replace(state, seat=seat, bids=state.bids + made), made
        if state.phase is _ROLL:
            return self._roll(state, pips(entry))
        if state.phase is _OPENER:
            opens = self._openers[entry]
            return replace(state, phase=_ROLL, opener=opens.seat, seat=opens.seat), (opens,)
        return self._act(state, entry)

    def view(self, state: State, eyes: Eyes) -> View:
        common = astuple(state)[: len(Common.__struct_fields__)]
        hands = tuple(
            self._glimpse(hand, seat, eyes, blind=seat in state.blind, bared=seat in state.bared)
            for seat, hand in enumerate(state.hands)
        )
        return replace(View(*common), hands=hands, centre=self._centre_seen(state.centre, eyes))

    def shown(self, event: Event, eyes: Eyes) -> Event | None:
        match event:
            case Rolled(hands=hands, centre=centre, blind=blinded):
                seen = tuple(
                    self._glimpse(hand, seat, eyes, blind=seat in blinded, bared=False)
                    for seat, hand in enumerate(hands)
                )
                return replace(event, hands=seen, centre=self._centre_seen(centre, eyes))
            case Bared(seat, hand=hand, blind=blind):
                return replace(event, hand=self._glimpse(hand, seat, eyes, blind=blind, bared=True))
            case Announced(seat) if seat not in eyes:
                return Announced(seat)
        return event

    def reveals(self, event: Event) -> bool:
        return isinstance(event, Rolled | Bared | Showdown | Inspection)

    def standings(self, view: View) -> tuple[Standing, ...]:
        # Of two players who are out, the one who lasted longer is placed higher.
        return tuple(
            Standing(fell / 100_000, f"Out in round {fell}") if fell else self._standing(view, seat)
            for seat, fell in enumerate(view.fell)
        )

    def objection(self, view: View, seat: int, move: str) -> str:
        if view.phase is not Phase.BID or not move.startswith("bid "):
            return self._objection(view, seat, move)
        bid, in_play = self.meaning(move), self.in_play(view)
        if bid is None or bid.quantity > in_play:
            return f"A bid names a face, and a quantity from 1 to the {in_play} dice in play."
        return self._too_low(bid, view.bids[-1])

    def meaning(self, move: str) -> Bid | None:
        """The quantity and face of a move that is a bid."""
        return self._bids[0].get(move, (None,))[0]

    def lowest_bids(self, bids: tuple[Bid, ...], in_play: int) -> dict[int, int]:
        """For each face that may follow these bids, the least quantity that it needs."""
        lowest = self._least(bids[-1]) if bids else dict.fromkeys(moves.FACES, 1)
        return {face: quantity for face, quantity in lowest.items() if quantity <= in_play}

    def in_play(self, position: Common) -> int:
        return sum(position.dice) + self.centre

    def is_wild(self, hand: Hand) -> bool:
        return self.wild_last_die and len(hand) == 1

    def _roll(self, state: State, faces: tuple[int, ...]) -> Transition:
        """One throw fills every cup in the order of the seats, and what is left is the centre."""
        hands, number = _filling(state.dice)(faces), state.round + 1
        centre = faces[-self.centre :] if self.centre else ()
        state = replace(
            state, phase=_BID, round=number, seat=state.opener, bids=(), hands=hands, centre=centre
        )
        return state, (Rolled(number, state.opener, hands, centre, state.blind),)

    def _clear_table(
        self,
        state: State,
        verdict: Showdown | Inspection,
        dice: tuple[int, ...],
        opener: int,
        over: bool,
    ) -> State:
        """End a round that leaves the players with these dice."""
        fell = state.fell
        if 0 in dice and dice.count(0) > state.dice.count(0):
            fell = tuple([0 if n else fell[seat] or state.round for seat, n in enumerate(dice)])
        return State(
            dice,
            fell,
            state.lives,
            state.pennies,
            state.dimes,
            _OVER if over else _ROLL,
            state.round,
            opener,
            opener,
            state.bids,
            NOBODY,  # is blind
            NOBODY,  # is bared
            (),  # nothing is announced
            verdict,
        )

    def _glimpse(self, hand: Hand, seat: int, eyes: Eyes, *, blind: bool, bared: bool) -> Hand:
        """A blind player never sees their own dice, and so nor may the room in which they sit."""
        rivals_only = bool(eyes) and seat not in eyes
        visible = (bared and rivals_only) if blind else (bared or seat in eyes)
        return hand if visible or len(eyes) == self.players else (HIDDEN,) * len(hand)

    def _centre_seen(self, centre: Hand, eyes: Eyes) -> Hand:
        return (HIDDEN,) * len(centre) if self.covered and len(eyes) < self.players else centre

    def _standing(self, view: View, seat: int) -> Standing:
        return Standing(view.dice[seat], moves.dice(view.dice[seat]))

    @abstractmethod
    def _ask_bidder(self, state: State) -> Decision:
        """The bids and calls that are open to the player in turn."""

    @abstractmethod
    def _ask_before_bidding(self, state: State) -> Decision:
        """The question in a phase that only this game has."""

    @abstractmethod
    def _act(self, state: State, move: str) -> Transition:
        """Play any move but a bid."""

    @abstractmethod
    def _least(self, last: Bid) -> dict[int, int]:
        """The faces that may follow this bid, each with its least quantity."""

    @abstractmethod
    def _too_low(self, bid: Bid, last: Bid) -> str:
        """Why this bid does not beat the last."""

    @abstractmethod
    def _objection(self, view: View, seat: int, move: str) -> str:
        """Why any other move is refused."""
