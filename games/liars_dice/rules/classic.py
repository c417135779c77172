"""Liar's Dice, with its five house rules."""

from msgspec.structs import replace

from engine.rules.asks import Decision
from engine.rules.controller import Scale, Standing, clockwise, put
from engine.rules.options import Terms
from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import BiddingGame, Transition
from games.liars_dice.rules.events import Bared, Bid, Blinded, Event, Lost, Out, Showdown
from games.liars_dice.rules.moves import DIME, LIAR, PASS, SPOT_ON
from games.liars_dice.rules.state import NOBODY, Common, Phase, State, View, next_survivor


def leaders(position: Common, seat: int) -> list[int]:
    """This seat's rivals with most dice, and then most lives."""
    lives = position.lives or position.dice
    rank = {s: (dice, lives[s]) for s, dice in enumerate(position.dice) if s != seat}
    best = max(rank.values())
    return [rival for rival in rank if rank[rival] == best]


def _pay(state: State, loss: Lost) -> Transition:
    """A player who is out of lives takes their dice off the table."""
    seat, dice, lives = loss.seat, state.dice, state.lives
    if loss.lives:
        loss = replace(loss, lives=min(loss.lives, lives[seat]))
        lives = put(lives, seat, lives[seat] - loss.lives)
    dice = put(dice, seat, 0 if lives and not lives[seat] else dice[seat] - loss.dice)
    return replace(state, dice=dice, lives=lives), (loss,) if dice[seat] else (loss, Out(seat))


class LiarsDice(BiddingGame):
    calls = (LIAR, SPOT_ON)

    def __init__(self, terms: Terms) -> None:
        super().__init__(terms)
        self.lives = terms.switch("lives")
        self.lives_each = terms.number("lives-each")
        self.blind_caller = terms.switch("blind-caller")
        self.costly_call = terms.switch("costly-call")
        self.penny = terms.switch("penny")
        self.dime = terms.switch("dime")
        self.score_unit = "lives" if self.lives else "dice"
        both = self.costly_call and not self.lives
        self.chart_scale = Scale(
            "Dice and lives left" if both else f"{self.score_unit.title()} left"
        )
        self._price = (0, 1) if self.lives else (1, 0)  # in dice and lives
        fined = 0, terms.number("fine") + self.lives
        self._false_alarm = fined if self.costly_call else self._price
        self.fine = sum(self._false_alarm)

    def start(self) -> State:
        everyone = frozenset(range(self.players))
        return replace(
            super().start(),
            lives=(self.lives_each,) * self.players if self.lives or self.costly_call else (),
            pennies=everyone if self.penny else NOBODY,
            dimes=everyone if self.dime else NOBODY,
        )

    def open_moves(self, position: Common, seat: int) -> tuple[str, ...]:
        allowed = self._spellings[: 6 * self.in_play(position)]
        if position.bids:
            allowed = self.calls + allowed[6 * position.bids[-1].quantity :]
        if seat in position.pennies:
            covered = (rival for rival in leaders(position, seat) if rival not in position.bared)
            allowed += tuple(map(moves.penny, covered))
        return allowed

    def _ask_bidder(self, state: State) -> Decision:
        seat, blind, bared = state.seat, state.blind, state.bared
        # A blind player's lifted cup is a secret of all the others.
        private = (seat not in blind and seat not in bared) or bool((blind & bared) - {seat})
        return Decision(seat, self.open_moves(state, seat), private)

    def _ask_before_bidding(self, state: State) -> Decision:
        return Decision(state.seat, (PASS, DIME))

    def _act(self, state: State, move: str) -> Transition:
        if move in self.calls:
            return self._call(state, move)
        if move in (DIME, PASS):
            return self._answer_dime(state, spend=move == DIME)
        return self._spend_penny(state, int(move.removeprefix("penny ")) - 1)

    def _call(self, state: State, call: str) -> Transition:
        """Lift every cup, count the bid's face, and make the losers pay."""
        caller, bid = state.seat, state.bids[-1]
        count = sum(state.hands, ()).count(bid.face)
        right = count < bid.quantity if call == LIAR else count == bid.quantity
        winner = caller if right else bid.seat
        rivals = tuple(seat for seat in clockwise(caller, self.players)[1:] if state.dice[seat])
        losers = (caller,) if not right else (bid.seat,) if call == LIAR else rivals
        price = self._false_alarm if call == LIAR and not right else self._price

        showdown = Showdown(caller, call, bid, state.hands, (), count, winner)
        events: tuple[Event, ...] = (showdown,)
        for seat in losers:
            state, losses = _pay(state, Lost(seat, *price))
            events += losses
        opener, over = next_survivor(state.dice, state.opener), sum(map(bool, state.dice)) == 1
        state = self._clear_table(replace(state, verdict=showdown), opener, over=over)
        if over:
            return state, events
        if self.blind_caller and right and call == LIAR:
            return replace(state, blind=frozenset({caller})), (*events, Blinded(caller, None))
        return self._offer_dime(state, winner, winner) if self.dime else state, events

    def _offer_dime(self, state: State, winner: int, asked: int) -> State:
        """Ask the next rival round from the winner who has a dime, or else go on to the roll."""
        rival = next_survivor(state.dice, asked)
        while rival != winner:
            if rival in state.dimes:
                return replace(state, phase=Phase.DIME, seat=rival)
            rival = next_survivor(state.dice, rival)
        return replace(state, phase=Phase.ROLL, seat=state.opener)

    def _answer_dime(self, state: State, *, spend: bool) -> Transition:
        assert state.verdict
        seat, winner = state.seat, state.verdict.winner
        if not spend:
            return self._offer_dime(state, winner, seat), ()
        dimes, blind = state.dimes - {seat}, frozenset({winner})
        state = replace(state, phase=Phase.ROLL, seat=state.opener, dimes=dimes, blind=blind)
        return state, (Blinded(winner, seat),)

    def _spend_penny(self, state: State, leader: int) -> Transition:
        event = Bared(leader, state.seat, state.hands[leader], leader in state.blind)
        pennies, bared = state.pennies - {state.seat}, state.bared | {leader}
        return replace(state, pennies=pennies, bared=bared), (event,)

    def _standing(self, view: View, seat: int) -> Standing:
        if not view.lives:
            return super()._standing(view, seat)
        dice, lives = view.dice[seat], view.lives[seat]
        if self.lives:
            return Standing(lives, moves.lives(lives))
        score = 0.8 * min(dice, lives) + 0.2 * max(dice, lives)  # whichever runs out first ends it
        return Standing(score, f"{moves.dice(dice)}, {moves.lives(lives)}")

    def _least(self, last: Bid) -> dict[int, int]:
        return dict.fromkeys(moves.FACES, last.quantity + 1)

    def _too_low(self, bid: Bid, last: Bid) -> str:
        return f"A new bid needs a higher quantity than {last.quantity}, whatever its face."

    def _objection(self, view: View, seat: int, move: str) -> str:
        if view.phase is Phase.DIME:
            return "Before the roll, spend the dime or pass."
        if move in self.calls:
            return "There is no bid to call yet. Open with a bid."
        if move == DIME:
            return "A dime is spent between rounds, before the roll."
        if not move.startswith("penny"):
            return "Bid a higher quantity, or call Liar! or Spot on!"
        if seat not in view.pennies:
            return "That penny is spent." if self.penny else "This game is played without pennies."
        if move in map(moves.penny, view.bared):
            return "That cup is already lifted."
        return "A penny lifts only the leader’s cup: the rival with most dice, then most lives."
