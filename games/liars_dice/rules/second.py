"""Liar's Dice 2.0: dice in the centre, dice that change hands, and a die that may be turned."""

from msgspec.structs import replace

from engine.rules.asks import Decision
from engine.rules.controller import clockwise, highest, put
from engine.rules.options import Terms
from games.liars_dice.rules import events as ev
from games.liars_dice.rules.controller import BiddingGame, Transition
from games.liars_dice.rules.events import Bid, Event, Hand, Inspection, Showdown
from games.liars_dice.rules.moves import ALLOW, CHALLENGE, FACES, FAKER, KEEP, PRETEND, plural, turn
from games.liars_dice.rules.state import (
    Common,
    Phase,
    State,
    View,
    all_differ,
    has_bid,
    next_survivor,
)

MAY_CHANGE = range(2, 7)  # one die is wild already, and seven cannot all differ
_MOST_TO_WIN = 40  # dice in a full game, which then takes over two hundred rounds


class LiarsDice2(BiddingGame):
    wild_last_die = faces_rank = True
    calls = (CHALLENGE,)

    def __init__(self, terms: Terms) -> None:
        covered = terms.options["centre"] == "covered"
        super().__init__(terms, terms.number("centre-dice"), covered=covered)
        self.face_resets = terms.options["raise"] == "face-resets"
        self.short = terms.options["length"] == "short"
        self.rounds = terms.number("rounds")
        self.plays_on = terms.options["ties"] == "play-on"
        self.change_with_bid = terms.options["change"] == "with-bid"
        self._by_face = {face: self._spellings[face - 1 :: 6] for face in FACES}
        self._turns = {turn(a, b): (a, b) for a in FACES for b in FACES if a != b}

    def _roll(self, state: State, faces: tuple[int, ...]) -> Transition:
        state, events = super()._roll(state, faces)
        state = replace(state, rolled=state.hands)
        return state if self.change_with_bid else self._offer_change(state, asked=None), events

    def open_moves(self, position: Common, seat: int) -> tuple[str, ...]:
        if position.phase is Phase.CHANGE:
            return (KEEP,)
        bids = self._raises(position.bids[-1]) if position.bids else self._spellings
        calls: tuple[str, ...] = (CHALLENGE,) if position.bids else ()
        if not self.change_with_bid:
            return calls + bids
        if owes_bid(position):
            return bids
        if _may_doubt(position):
            calls += (FAKER,)
        return calls + bids

    def open_objection(self, view: View, seat: int, move: str) -> str:
        """A real change needs the cup up, so a pretence must too, or the room could tell."""
        if self.may_change(view) and move == PRETEND:
            return "Lift your cup first, or everybody will know that you only pretend."
        if self.may_change(view) and move.startswith("turn "):
            return ""
        return super().open_objection(view, seat, move)

    def may_change(self, position: Common) -> bool:
        if not (self.change_with_bid and position.phase is Phase.BID):
            return position.phase is Phase.CHANGE
        seat = position.seat
        if seat in position.announced or has_bid(position, seat):
            return False
        may_bid = bool(self.lowest_bids(position.bids, self.in_play(position)))
        return may_bid and position.dice[seat] in MAY_CHANGE

    def _ask_bidder(self, state: State) -> Decision:
        moves = self.open_moves(state, state.seat)
        if self.may_change(state):
            moves += (PRETEND, *self._turns_of(state.hands[state.seat]))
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
        turns = self._turns_of(state.hands[state.seat])
        return Decision(state.seat, (KEEP, PRETEND, *turns), private=True)

    def _turns_of(self, hand: Hand) -> tuple[str, ...]:
        if not all_differ(hand):
            return ()
        return tuple(move for move, (old, _) in self._turns.items() if old in hand)

    def _act(self, state: State, move: str) -> Transition:
        seat = state.seat
        if move == KEEP:
            return self._offer_change(state, asked=seat), (ev.Kept(seat),)
        if move == ALLOW:
            return self._offer_doubt(state), (ev.Allowed(seat),)
        if move == FAKER:
            return self._inspect(state)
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
        return state if self.change_with_bid else self._offer_doubt(state), (event,)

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
        state = replace(state, dice=dice, verdict=verdict)
        return self._clear_table(state, opener, over=self._is_over(state)), events

    def _is_over(self, state: State) -> bool:
        if not self.short:
            return state.dice.count(0) == self.players - 1
        return self.is_due(state) and not (self.plays_on and len(highest(state.dice)) > 1)

    def is_due(self, position: Common) -> bool:
        """Whether a short game has run its course, and only a tie can keep it going."""
        return self.short and (0 in position.dice or position.round >= self.rounds)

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
        if move.startswith("turn ") and self.may_change(view):
            if not all_differ(view.hands[seat]):
                return "A die may be turned only when all the dice differ. Anyone may pretend."
            return "Turn one of the dice in the cup to another face."
        if view.phase is Phase.CHANGE:
            return "Before the bidding, keep the dice as they are or announce a change."
        if self.change_with_bid and (reason := _out_of_place(view, move)):
            return reason
        if move == CHALLENGE:
            return "There is no bid to challenge yet. Open with a bid."
        return "Raise the bid, or challenge it." if view.bids else "Open with a bid."


def owes_bid(position: Common) -> bool:
    """Whether the player in turn has announced a change, and has not bid since."""
    return position.seat in position.announced and not has_bid(position, position.seat)


def _may_doubt(position: Common) -> bool:
    """Whether a change went with the last bid, which it can only if that was its maker's first."""
    bidders = [bid.seat for bid in position.bids]
    return bool(bidders) and bidders[-1] in position.announced and bidders.count(bidders[-1]) == 1


def _out_of_place(view: View, move: str) -> str:
    """Why this move breaks the rule that a change goes with a first bid, or ""."""
    if owes_bid(view):
        return "A change of die goes with a bid, so make one."
    if move == FAKER:
        return "Faker! answers only a bid that came with a change of die."
    if move == PRETEND or move.startswith("turn "):
        return "A change needs two to six dice, and goes with your first bid of the round."
    return ""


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
