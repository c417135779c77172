"""What both games share: the roll, the bidding, and who may look under which cup."""

from abc import ABC, abstractmethod
from itertools import accumulate, pairwise

from msgspec.structs import astuple, replace

from engine.rules.asks import Ask, Decision, Ending, draw, pips, roll
from engine.rules.controller import Eyes, Secrecy, Standing, highest
from engine.rules.options import Terms
from games.liars_dice.rules import events as ev
from games.liars_dice.rules import moves
from games.liars_dice.rules.events import HIDDEN, Bid, Event, Hand
from games.liars_dice.rules.feats import feats
from games.liars_dice.rules.state import NOBODY, Common, Phase, Round, State, View, next_survivor

Transition = tuple[State, tuple[Event, ...]]


class BiddingGame(ABC):
    secrecy = Secrecy.OWN
    wild_last_die = change_with_bid = faces_rank = face_resets = False
    fine = 1  # what a wrong call of a lie costs, beside any other lost round
    score_unit = "dice"
    feats = staticmethod(feats)
    calls: tuple[str, ...]

    def __init__(self, terms: Terms, centre: int = 0, *, covered: bool = False) -> None:
        self.players = terms.players
        self.dice_each = terms.number("dice")
        self.centre = centre
        self.covered = covered
        most = self.players * self.dice_each + centre
        self._bids = {moves.bid(q, f): (q, f) for q in range(1, most + 1) for f in moves.FACES}
        self._spellings = tuple(self._bids)  # six for each quantity, the lowest first

    def start(self) -> State:
        return State((self.dice_each,) * self.players, (0,) * self.players)

    def ask(self, state: State) -> Ask:
        match state.phase:
            case Phase.OPENER:
                return draw(tuple(str(seat + 1) for seat in range(self.players)), verb="opener")
            case Phase.ROLL:
                return roll(self.in_play(state), by=state.opener)
            case Phase.BID:
                return self._ask_bidder(state)
            case Phase.OVER:
                return Ending(highest(state.dice), state.round)
        return self._ask_before_bidding(state)

    def apply(self, state: State, entry: str) -> Transition:
        if state.phase is Phase.OPENER:
            seat = int(entry.removeprefix("opener ")) - 1
            return replace(state, phase=Phase.ROLL, opener=seat, seat=seat), (ev.Opens(seat),)
        if state.phase is Phase.ROLL:
            return self._roll(state, pips(entry))
        if entry not in self._bids:
            return self._act(state, entry)
        bid, following = Bid(state.seat, *self._bids[entry]), next_survivor(state.dice, state.seat)
        return replace(state, seat=following, bids=(*state.bids, bid)), (bid,)

    def view(self, state: State, eyes: Eyes) -> View:
        common = astuple(state)[: len(Common.__struct_fields__)]
        hands = tuple(
            self._glimpse(hand, seat, eyes, blind=seat in state.blind, bared=seat in state.bared)
            for seat, hand in enumerate(state.hands)
        )
        return replace(View(*common), hands=hands, centre=self._centre_seen(state.centre, eyes))

    def shown(self, event: Event, eyes: Eyes) -> Event | None:
        match event:
            case ev.Rolled(hands=hands, centre=centre, blind=blinded):
                seen = tuple(
                    self._glimpse(hand, seat, eyes, blind=seat in blinded, bared=False)
                    for seat, hand in enumerate(hands)
                )
                return replace(event, hands=seen, centre=self._centre_seen(centre, eyes))
            case ev.Bared(seat, hand=hand, blind=blind):
                return replace(event, hand=self._glimpse(hand, seat, eyes, blind=blind, bared=True))
            case ev.Announced(seat) if seat not in eyes:
                return ev.Announced(seat)
        return event

    def reveals(self, event: Event) -> bool:
        return isinstance(event, ev.Rolled | ev.Bared | ev.Showdown | ev.Inspection)

    def turn_number(self, state: State) -> int:
        return state.round + (state.phase is Phase.ROLL)

    def seats_out(self, state: State) -> list[int]:
        return [seat for seat, fell in enumerate(state.fell) if fell]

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

    def open_objection(self, view: View, seat: int, move: str) -> str:
        return self.objection(view, seat, move)

    def may_change(self, position: Common) -> bool:
        """Whether the player in turn may announce a change of die, real or pretended."""
        return False

    def meaning(self, move: str) -> Bid | None:
        """The quantity and face of a move that is a bid."""
        return Bid(0, *self._bids[move]) if move in self._bids else None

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
        cuts = pairwise(accumulate(state.dice, initial=0))
        hands, centre = tuple(faces[a:b] for a, b in cuts), faces[sum(state.dice) :]
        state = replace(state, phase=Phase.BID, round=state.round + 1, seat=state.opener)
        rolled = ev.Rolled(state.round, state.opener, hands, centre, state.blind)
        return replace(state, bids=(), hands=hands, centre=centre), (rolled,)

    def _clear_table(self, state: State, opener: int, *, over: bool) -> State:
        """End a round whose losers have paid."""
        assert state.verdict
        played = Round(state.bids, state.blind, state.bared, state.announced, state.verdict)
        fell = tuple(0 if n else state.fell[s] or state.round for s, n in enumerate(state.dice))
        phase = Phase.OVER if over else Phase.ROLL
        state = replace(state, fell=fell, phase=phase, opener=opener, seat=opener, announced=())
        state = replace(state, blind=NOBODY, bared=NOBODY, past=(*state.past, played))
        return replace(state, hands=(), centre=(), rolled=())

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
    def open_moves(self, position: Common, seat: int) -> tuple[str, ...]:
        """What the player in turn may do without lifting their cup."""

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
