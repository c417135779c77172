"""Liar's Dice 2.0: dice in the centre, dice that change hands, and a die that may be turned."""

from msgspec.structs import replace

from engine.rules.asks import Decision
from engine.rules.controller import clockwise, put
from engine.rules.options import Terms
from games.liars_dice.rules import events as ev
from games.liars_dice.rules.controller import BiddingGame, Transition
from games.liars_dice.rules.events import Bid, Event, Inspection, Showdown
from games.liars_dice.rules.moves import ALLOW, CHALLENGE, FACES, KEEP, PRETEND, plural, turn
from games.liars_dice.rules.state import Phase, State, View, all_differ, next_survivor

MAY_CHANGE = range(2, 7)  # one die is wild already, and seven cannot all differ
_MOST_TO_WIN = 40  # dice in a full game, which then takes over two hundred rounds


class LiarsDice2(BiddingGame):
    wild_last_die = True
    calls = (CHALLENGE,)

    def __init__(self, terms: Terms) -> None:
        covered = terms.options["centre"] == "covered"
        super().__init__(terms, terms.number("centre-dice"), covered=covered)
        self.face_resets = terms.options["raise"] == "face-resets"
        self.short = terms.options["length"] == "short"
        self.rounds = terms.number("rounds")
        self._by_face = {face: self._spellings[face - 1 :: 6] for face in FACES}
        self._turns = {turn(a, b): (a, b) for a in FACES for b in FACES if a != b}

    def _roll(self, state: State, faces: tuple[int, ...]) -> Transition:
        state, events = super()._roll(state, faces)
        return self._offer_change(replace(state, rolled=state.hands), asked=None), events

    def _ask_bidder(self, state: State) -> Decision:
        moves = (CHALLENGE, *self._raises(state.bids[-1])) if state.bids else self._spellings
        # A wild die is no secret, and nobody needs their dice to make the only move there is.
        return Decision(state.seat, moves, state.dice[state.seat] > 1 and len(moves) > 1)

    def _raises(self, last: Bid) -> tuple[str, ...]:
        return sum((self._by_face[f][least - 1 :] for f, least in self._least(last).items()), ())

    def _least(self, last: Bid) -> dict[int, int]:
        """Neither may fall, unless a higher face resets the quantity."""
        higher = dict.fromkeys(FACES[last.face :], 1 if self.face_resets else last.quantity)
        return {last.face: last.quantity + 1} | higher

    def _ask_before_bidding(self, state: State) -> Decision:
        if state.phase is Phase.DOUBT:
            return Decision(state.seat, (ALLOW, CHALLENGE))
        hand, moves = state.hands[state.seat], [KEEP, PRETEND]
        if all_differ(hand):
            moves += (move for move, (old, _) in self._turns.items() if old in hand)
        return Decision(state.seat, tuple(moves), private=True)

    def _act(self, state: State, move: str) -> Transition:
        seat = state.seat
        if move == KEEP:
            return self._offer_change(state, asked=seat), (ev.Kept(seat),)
        if move == ALLOW:
            return self._offer_doubt(state), (ev.Allowed(seat),)
        if move == CHALLENGE:
            return self._inspect(state) if state.phase is Phase.DOUBT else self._challenge(state)
        return self._announce(state, move)

    def _offer_change(self, state: State, asked: int | None) -> State:
        """Ask the next player with two to six dice, whatever they rolled, or start the bidding."""
        order = clockwise(state.opener, self.players)
        for seat in order if asked is None else order[order.index(asked) + 1 :]:
            if state.dice[seat] in MAY_CHANGE:
                return replace(state, phase=Phase.CHANGE, seat=seat)
        return replace(state, phase=Phase.BID, seat=state.opener)

    def _announce(self, state: State, move: str) -> Transition:
        seat, hands, event = state.seat, state.hands, ev.Announced(state.seat)
        if move != PRETEND:
            old, new = self._turns[move]
            hands = put(hands, seat, put(hands[seat], hands[seat].index(old), new))
            event = ev.Announced(seat, old, new)
        state = replace(state, hands=hands, announced=(*state.announced, seat))
        return self._offer_doubt(state), (event,)

    def _offer_doubt(self, state: State) -> State:
        """Ask the next rival whether they challenge, until it comes round to the announcer."""
        rival = next_survivor(state.dice, state.seat)
        if rival == state.announced[-1]:
            return self._offer_change(state, asked=rival)
        return replace(state, phase=Phase.DOUBT, seat=rival)

    def _inspect(self, state: State) -> Transition:
        caller, announcer = state.seat, state.announced[-1]
        hand = state.rolled[announcer]
        winner, loser = (announcer, caller) if all_differ(hand) else (caller, announcer)
        return self._hand_over(state, Inspection(caller, announcer, hand, winner), loser)

    def _challenge(self, state: State) -> Transition:
        caller, bid = state.seat, state.bids[-1]
        count = state.centre.count(bid.face)
        count += sum(1 if self.is_wild(hand) else hand.count(bid.face) for hand in state.hands)
        winner, loser = (caller, bid.seat) if count < bid.quantity else (bid.seat, caller)
        showdown = Showdown(caller, CHALLENGE, bid, state.hands, state.centre, count, winner)
        return self._hand_over(state, showdown, loser)

    def _hand_over(self, state: State, verdict: Showdown | Inspection, loser: int) -> Transition:
        """The loser gives the winner a die, and opens the next round."""
        winner = verdict.winner
        dice = put(put(state.dice, loser, state.dice[loser] - 1), winner, state.dice[winner] + 1)
        events: tuple[Event, ...] = (verdict, ev.Gave(loser, winner))
        opener = loser
        if not dice[loser]:
            events += (ev.Out(loser),)
            opener = next_survivor(dice, loser)
        if self.short:
            over = not dice[loser] or state.round == self.rounds
        else:
            over = dice.count(0) == self.players - 1
        state = replace(state, dice=dice, verdict=verdict)
        return self._clear_table(state, opener, over=over), events

    def _too_low(self, bid: Bid, last: Bid) -> str:
        if bid.face < last.face:
            return f"The face may not fall below {plural(last.face)}."
        if bid.quantity == last.quantity:
            return "That is the bid already. Raise the quantity, the face or both."
        unless = " unless the face rises" if self.face_resets else ""
        return f"The quantity may not fall below {last.quantity}{unless}."

    def _objection(self, view: View, seat: int, move: str) -> str:
        if view.phase is Phase.DOUBT:
            return "Allow the change, or challenge it."
        if view.phase is Phase.BID:
            if move == CHALLENGE:
                return "There is no bid to challenge yet. Open with a bid."
            return "Raise the bid, or challenge it." if view.bids else "Open with a bid."
        if not move.startswith("turn "):
            return "Before the bidding, keep the dice as they are or announce a change."
        if not all_differ(view.hands[seat]):
            return "A die may be turned only when all the dice differ. Anyone may pretend."
        return "Turn one of the dice in the cup to another face."


def refusal(terms: Terms) -> str:
    dice = terms.players * terms.number("dice")
    if terms.options["length"] == "short" or dice <= _MOST_TO_WIN:
        return ""
    return (
        f"Winning all {dice} dice would take hundreds of rounds. "
        f"Choose the short length, or at most {_MOST_TO_WIN // terms.players} dice each."
    )


def advice(terms: Terms) -> str:
    if terms.number("dice") == 1:
        return "A last die is wild, so with one each the cups hide nothing. Try more dice."
    if terms.options["length"] == "short" or terms.players * terms.number("dice") < 20:
        return ""
    return "With so many dice to win, a full game can pass a hundred rounds. Try the short length."
