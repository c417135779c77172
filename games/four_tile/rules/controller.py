"""The rules of 4 Tile.

Beside those in moves.py there are `start 15` (on tile 15), `go` (no more offers: roll),
`accept`, `refuse`, `aim 2` (at seat 2), `lose red` and `take red`.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.boards.board import Board, Space
from engine.rules.asks import Ask, Decision, Ending, pips, roll
from engine.rules.controller import OpenBook, Scale, Standing, put
from engine.rules.options import Terms
from games.four_tile.rules import events as ev
from games.four_tile.rules import moves
from games.four_tile.rules.feats import feats
from games.four_tile.rules.layout import Cross, Layout, loop_of
from games.four_tile.rules.state import Phase, RefusedOffer, State
from games.four_tile.rules.tokens import (
    COLOURS,
    NO_DEAL,
    NOTHING,
    ONE,
    Tokens,
    colours_in,
    covers,
    minus,
    plus,
)

Events = tuple[ev.Event, ...]
Transition = tuple[State, Events]

_BEFORE_THE_WALK = (Phase.TRADE, Phase.ANSWER, Phase.HAGGLE, Phase.ROLL)


class FourTile(OpenBook[State, ev.Event]):
    score_unit = "tokens"
    chart_scale = Scale("Tokens towards the target")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.layout: Layout = terms.layout
        self.players = terms.players
        self.trading = terms.switch("trading")
        self.gentle = terms.switch("gentle")
        self.haggling = terms.switch("haggling")
        self.target = terms.number("target")  # of every colour, or 0 if dice set it
        self.most_offers = terms.number("offers")
        self.haul = terms.number("haul")

    def start(self) -> State:
        racks = (NOTHING,) * self.players
        if self.target:
            return State(racks, Phase.START, (self.target,) * len(COLOURS))
        return State(racks)

    def ask(self, state: State) -> Ask:
        seat = state.seat
        match state.phase:
            case Phase.TARGET:
                return roll(len(COLOURS), by=seat)
            case Phase.START:
                return Decision(seat, tuple(f"start {step + 1}" for step in self.layout.starts))
            case Phase.TRADE if self._may_offer(state):
                return Decision(seat, ("go", *moves.bargaining(state)))
            case Phase.TRADE:
                return roll(by=seat)
            case Phase.ROLL:
                return roll()
            case Phase.ANSWER:
                demands = moves.demands(state) if self.haggling else ()
                return Decision(_rival(state), ("accept", "refuse", *demands))
            case Phase.HAGGLE:
                return Decision(seat, ("accept", "refuse"))
            case Phase.AIM:
                return Decision(seat, tuple(f"aim {rival + 1}" for rival in state.rivals()))
            case Phase.LOSE:
                return Decision(state.victims[0], _picks("lose", state))
            case Phase.TAKE:
                return Decision(seat, _picks("take", state))
            case Phase.WON:
                return Ending((seat,), state.turns)

    def apply(self, state: State, entry: str) -> Transition:
        verb, _, word = entry.partition(" ")
        match verb:
            case "roll" if state.phase is Phase.TARGET:
                target = pips(entry)
                return replace(state, phase=Phase.START, target=target), (ev.TargetSet(target),)
            case "roll":
                return self._walk(state, int(word))
            case "start":
                return self._take_a_corner(state, int(word) - 1)
            case "go":
                return replace(state, phase=Phase.ROLL, deal=NO_DEAL), ()
            case "offer":
                asking = replace(state, phase=Phase.ANSWER, offers=state.offers + 1)
                return asking, (ev.Offered(state.seat, _rival(state), state.deal),)
            case "demand":
                return _demand(state, COLOURS.index(word))
            case "accept":
                return _trade(state)
            case "refuse":
                return _refuse(state)
            case "aim":
                victim = int(word) - 1
                return self._break_tokens(state, (victim,), (ev.Aimed(state.seat, victim),))
            case "lose":
                return self._lose(state, COLOURS.index(word))
            case "take":
                return self._take(state, COLOURS.index(word))
        deal = moves.amended(state.deal, entry)
        return replace(state, deal=deal), (ev.Drafted(state.seat, deal),)

    def objection(self, view: State, seat: int, move: str) -> str:
        match view.phase:
            case Phase.START:
                return "Start on one of the marked corners."
            case Phase.ANSWER if self.haggling and move.startswith("demand "):
                return moves.objection(view, move)
            case Phase.ANSWER | Phase.HAGGLE:
                return "An offer is on the table. Accept it or refuse it."
            case Phase.AIM:
                return "Aim the sling at one of the rivals."
            case Phase.LOSE:
                return "Give up a token of a colour that is on the rack."
            case Phase.TAKE:
                return "The magpie robs one rival at a time. Pick a token from the same rack."
        return moves.objection(view, move)

    def turn_number(self, state: State) -> int:
        return state.turns + (state.phase in _BEFORE_THE_WALK)

    def itemised(self, view: State, events: Sequence[ev.Event]) -> dict[str, list[int]]:
        return {
            COLOURS[colour].capitalize(): [min(tokens[colour], wanted) for tokens in view.tokens]
            for colour, wanted in enumerate(view.target)
        }

    def standings(self, view: State) -> tuple[Standing, ...]:
        if not view.target:
            return (Standing(0, "No tokens yet"),) * self.players
        useful = (sum(map(min, tokens, view.target)) for tokens in view.tokens)
        return tuple(Standing(count, f"{count} of {sum(view.target)} tokens") for count in useful)

    def _may_offer(self, state: State) -> bool:
        return self.trading and state.offers < self.most_offers and moves.can_deal(state)

    def _take_a_corner(self, state: State, step: int) -> Transition:
        following = (state.seat + 1) % self.players
        phase = Phase.START if following else Phase.TRADE
        placed = replace(state, pawns=(*state.pawns, step), seat=following, phase=phase)
        return placed, (ev.Started(state.seat, step),)

    def _walk(self, state: State, die: int) -> Transition:
        """Move clockwise. A coloured tile gives a token, and an X space takes effect."""
        seat, tiles = state.seat, self.layout.tiles
        stop = (state.pawns[seat] + die) % len(tiles)
        walked = ev.Walked(seat, state.pawns[seat], die)
        state = replace(state, pawns=put(state.pawns, seat, stop), turns=state.turns + 1, die=die)
        if tiles[stop] in COLOURS:
            colour = COLOURS.index(tiles[stop])
            state = _holding(state, seat, plus(state.tokens[seat], ONE[colour]))
            return self._carry_on(state), (walked, ev.Collected(seat, colour))
        cross = Cross(tiles[stop])
        events = (walked, ev.Struck(seat, cross))
        match cross:
            case Cross.FUMBLE:
                return self._break_tokens(state, (seat,), events)
            case Cross.SLING:
                return replace(state, phase=Phase.AIM), events
            case Cross.QUAKE:
                return self._break_tokens(state, state.rivals(), events)
            case Cross.MAGPIE:
                return self._carry_on(_queue(state, Phase.TAKE, state.rivals(), self.haul)), events

    def _break_tokens(self, state: State, victims: tuple[int, ...], events: Events) -> Transition:
        """Each victim loses one of every colour, or in a gentle game one of their choice."""
        if self.gentle:
            return self._carry_on(_queue(state, Phase.LOSE, victims)), events
        for victim in victims:
            lost = tuple(min(count, 1) for count in state.tokens[victim])
            state = _holding(state, victim, minus(state.tokens[victim], lost))
            events += (ev.Broke(victim, lost),)
        return self._carry_on(state), events

    def _lose(self, state: State, colour: int) -> Transition:
        return self._carry_on(_relieve(state, colour)), (ev.Broke(state.victims[0], ONE[colour]),)

    def _take(self, state: State, colour: int) -> Transition:
        seat = state.seat
        richer = _holding(_relieve(state, colour), seat, plus(state.tokens[seat], ONE[colour]))
        return self._carry_on(richer), (ev.Took(seat, state.victims[0], colour),)

    def _carry_on(self, state: State) -> State:
        """Win at once, or go on to the next victim, or pass the turn."""
        if covers(state.tokens[state.seat], state.target):
            return replace(state, phase=Phase.WON, victims=())
        if state.victims:
            return state
        return replace(state, phase=Phase.TRADE, seat=(state.seat + 1) % self.players, offers=0)


def visits(rules: FourTile, board: Board, event: ev.Event) -> list[Space]:
    if not isinstance(event, ev.Walked):
        return []
    return [loop_of(board)[(event.start + event.die) % len(rules.layout.tiles)]]


def _demand(state: State, colour: int) -> Transition:
    deal = state.deal.sweetened(colour)
    demanded = ev.Demanded(state.seat, _rival(state), colour)
    return replace(state, phase=Phase.HAGGLE, deal=deal), (demanded,)


def _trade(state: State) -> Transition:
    """Swap the tokens. If that completes both sides, the player whose turn it is wins."""
    seat, rival, deal = state.seat, _rival(state), state.deal
    answer = _answer(state, accepted=True)
    mine, theirs = deal.settled(state.tokens[seat], state.tokens[rival])
    state = _holding(_holding(state, seat, mine), rival, theirs)
    complete = [side for side in (seat, rival) if covers(state.tokens[side], state.target)]
    phase, actor = (Phase.WON, complete[0]) if complete else (Phase.TRADE, seat)
    after = replace(state, phase=phase, seat=actor, deal=NO_DEAL)
    return after, (answer,)


def _refuse(state: State) -> Transition:
    seat, rival = state.seat, _rival(state)
    older = (each for each in state.refusals if (each.seat, each.rival) != (seat, rival))
    refusals = (*older, RefusedOffer(seat, rival, state.turns))
    after = replace(state, phase=Phase.TRADE, deal=NO_DEAL, refusals=refusals)
    return after, (_answer(state, accepted=False),)


def _answer(state: State, *, accepted: bool) -> ev.Event:
    kind = ev.DemandAnswered if state.phase is Phase.HAGGLE else ev.Answered
    return kind(state.seat, _rival(state), state.deal, accepted)


def _rival(state: State) -> int:
    assert state.deal.rival is not None
    return state.deal.rival


def _holding(state: State, seat: int, tokens: Tokens) -> State:
    return replace(state, tokens=put(state.tokens, seat, tokens))


def _queue(state: State, phase: Phase, victims: tuple[int, ...], each: int = 1) -> State:
    """Line the victims up, once for each token that they must part with and have."""
    queue = (victim for victim in victims for _ in range(min(each, sum(state.tokens[victim]))))
    return replace(state, phase=phase, victims=tuple(queue))


def _relieve(state: State, colour: int) -> State:
    """The first victim parts with a token and leaves the queue."""
    victim = state.victims[0]
    poorer = _holding(state, victim, minus(state.tokens[victim], ONE[colour]))
    return replace(poorer, victims=state.victims[1:])


def _picks(verb: str, state: State) -> tuple[str, ...]:
    return tuple(f"{verb} {COLOURS[c]}" for c in colours_in(state.tokens[state.victims[0]]))


def refusal(terms: Terms) -> str:
    if not terms.number("target") or terms.switch("gentle"):
        return ""
    tiles = Counter(terms.layout.tiles)
    breakages = tiles["fumble"] + tiles["sling"] + tiles["quake"] * (terms.players - 1)
    scarcest = min(COLOURS, key=lambda colour: tiles[colour])
    if tiles[scarcest] < breakages:
        return (
            f"With {terms.players} players on this board, {scarcest} tokens break faster than they "
            "are found, so the target may never be met. Turn gentle crosses on."
        )
    return ""


def advice(terms: Terms) -> str:
    if terms.players > 2 and not terms.switch("trading") and not terms.switch("gentle"):
        return "With no trading this many players make a long game. Gentle crosses shorten it."
    return ""
