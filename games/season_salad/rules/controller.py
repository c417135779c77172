"""The rules of Season Salad.

Moves are `pick 3` for the third back of the fan and, in the quiz, `pair autumn pear` and `done`.
With `look`, `done` says that the hand has been seen.
Chance names the card only after the pick, so a back's place in the fan can mean nothing.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.rules.asks import Ask, Decision, Ending, draw
from engine.rules.controller import Eyes, Scale, Secrecy, Standing, clockwise, put
from engine.rules.options import Terms
from engine.rules.piles import without
from engine.wording import counted
from games.season_salad.rules import events as ev
from games.season_salad.rules import scoring
from games.season_salad.rules.cards import (
    HIDDEN,
    ICE_CREAM,
    SEASON_OF,
    SEASONS,
    deck_of,
    fact,
    pairable,
)
from games.season_salad.rules.events import Event
from games.season_salad.rules.feats import feats
from games.season_salad.rules.state import Hands, Phase, ScoredView, State, View, giver

DONE = "done"

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")

Transition = tuple[State, tuple[Event, ...]]


def pick(back: int) -> str:
    return f"pick {back + 1}"


def pair(season: str, fruit: str) -> str:
    return f"pair {season} {fruit}"


def refusal(terms: Terms) -> str:
    if terms.switch("score") and not terms.switch("quiz"):
        return "Only the quiz keeps score. Turn Quiz on, or Keep score off."
    return ""


_CARDS = Scale("Cards in hand", counts_down=True)


class SeasonSalad:
    secrecy = Secrecy.OWN
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.players = terms.players
        self.quiz = terms.switch("quiz")
        self.keeps_score = terms.switch("score")
        self.score_unit = "points" if self.keeps_score else "cards"
        self.chart_scale = Scale("Points") if self.keeps_score else _CARDS
        self.slip_cost = terms.number("slip-cost")
        self.fruit_a_season = terms.number("fruit")
        self.deck = deck_of(self.fruit_a_season)
        self.asks_to_look = self.quiz or terms.switch("look")

    def start(self) -> State:
        empty = ((),) * self.players
        return State(empty, empty, scores=(0,) * self.players if self.keeps_score else ())

    def ask(self, state: State) -> Ask:
        seat, hands = state.seat, state.hands
        match state.phase:
            case Phase.FIRST:
                return draw(tuple(str(n + 1) for n in range(self.players)), verb="first")
            case Phase.DEAL:
                return draw(self.deck, len(self.deck), verb="deal")
            case Phase.PICK:
                return Decision(seat, tuple(map(pick, range(len(hands[giver(hands, seat)])))))
            case Phase.TAKE:
                return draw(hands[giver(hands, seat)], verb="take")
            case Phase.SORT | Phase.CHECK:
                tries = self._tries(state) if self.quiz else ()
                return Decision(seat, (*tries, DONE), private=True)
            case Phase.OVER if self.keeps_score:
                return Ending((scoring.best_of_the_safe(state),), state.turns)
            case Phase.OVER:
                return Ending(tuple(s for s, hand in enumerate(hands) if not hand), state.turns)

    def apply(self, state: State, entry: str) -> Transition:
        state, events = self._act(state, entry)
        return scoring.scored(state, events, self.slip_cost) if self.keeps_score else state, events

    def view(self, state: State, eyes: Eyes) -> View:
        hands = state.hands if state.phase is Phase.OVER else _veiled(state.hands, eyes)
        taught = tuple(fruit if seat in eyes else () for seat, fruit in enumerate(state.taught))
        seen = hands, taught, state.bowl, state.phase, state.seat, state.back
        return ScoredView(*seen, state.scores, state.safe) if self.keeps_score else View(*seen)

    def shown(self, event: Event, eyes: Eyes) -> Event | None:
        match event:
            case ev.Dealt(hands=hands):
                return replace(event, hands=_veiled(hands, eyes))
            case ev.Took() if event.seat not in eyes and event.giver not in eyes:
                return replace(event, card=HIDDEN)
            case ev.Mistook() if event.seat not in eyes:
                return ev.Mistook(event.seat, HIDDEN, HIDDEN) if self.keeps_score else None
        return event

    def reveals(self, event: Event) -> bool:
        return not isinstance(event, ev.Began)

    def objection(self, view: View, seat: int, move: str) -> str:
        if view.phase is Phase.PICK:
            return "Pick one of the cards in the fan."
        if not self.quiz:
            return "Look at your hand, and then go on. Pairs go down by themselves."
        verb, *cards = move.split(" ")
        if verb != "pair" or len(cards) != 2:
            return "Make a pair, or say that you have none."
        if not set(cards) <= set(view.hands[seat]):
            return "A pair is made from two cards in your own hand."
        if ICE_CREAM in cards:
            return "The Ice Cream pairs with nothing."
        if all(card in SEASON_OF for card in cards):
            return "Two fruit are not a pair. A fruit needs its season card."
        if all(card in SEASONS for card in cards):
            return "Two season cards are not a pair. A season needs one of its fruit."
        return f"{fact(cards[1])}." if cards[0] in SEASONS else "Name the season first."

    def turn_number(self, state: State) -> int:
        return state.turns + (state.phase in (Phase.PICK, Phase.TAKE))

    def seats_out(self, state: State) -> list[int]:
        dealt = state.phase not in (Phase.FIRST, Phase.DEAL)
        return [seat for seat, hand in enumerate(state.hands) if dealt and not hand]

    def charted(self, view: View) -> Sequence[float]:
        if isinstance(view, ScoredView):
            return view.scores
        return [standing.score for standing in self.standings(view)]

    def itemised(self, view: View, events: Sequence[Event]) -> dict[str, list[int]]:
        if not self.keeps_score:
            return {}
        pairs, slips = [0] * self.players, [0] * self.players
        for event in events:
            points = scoring.points_for(event, self.slip_cost)
            (pairs if points > 0 else slips)[event.seat] += points
        return {"Pairs": pairs, "Slips": slips}

    def standings(self, view: View) -> tuple[Standing, ...]:
        if view.phase in (Phase.FIRST, Phase.DEAL):
            level = 0 if self.keeps_score else -len(self.deck) / self.players
            return (Standing(level, "No cards yet"),) * self.players
        texts = {0: "Safe", 1: "Has the Ice Cream" if view.phase is Phase.OVER else "1 card"}
        held = tuple(Standing(-n, texts.get(n, f"{n} cards")) for n in map(len, view.hands))
        return _with_points(view, held) if isinstance(view, ScoredView) else held

    def _act(self, state: State, entry: str) -> Transition:
        verb, *words = entry.split(" ")
        match verb:
            case "first":
                first = int(words[0]) - 1
                return replace(state, phase=Phase.DEAL, first=first, seat=first), (ev.Began(first),)
            case "deal":
                return self._deal(state, tuple(words))
            case "pick":
                return replace(state, phase=Phase.TAKE, back=int(words[0]) - 1), ()
            case "take":
                return self._take(state, words[0])
            case "pair":
                return self._try_pair(state, *words)
        state, overlooked = self._lay_pairs(state, state.seat, overlooked=self.quiz)
        return self._move_on(state, (ev.Checked(state.seat), *overlooked))

    def _tries(self, state: State) -> list[str]:
        """Any season with any fruit, except where a wrong try has already shown the answer."""
        hand, taught = state.hands[state.seat], state.taught[state.seat]
        return [
            pair(season, fruit)
            for season in SEASONS
            if season in hand
            for fruit in sorted(hand)
            if fruit in SEASON_OF and (fruit not in taught or SEASON_OF[fruit] == season)
        ]

    def _deal(self, state: State, cards: tuple[str, ...]) -> Transition:
        first, players = state.first, self.players
        hands = tuple(cards[(seat - first) % players :: players] for seat in range(players))
        state = replace(state, hands=hands)
        events: tuple[Event, ...] = (ev.Dealt(first, hands),)
        if self.asks_to_look:
            return replace(state, phase=Phase.SORT), events
        for seat in clockwise(first, players):
            state, laid = self._lay_pairs(state, seat)
            events += laid
        return self._begin_turn(state, first, events)

    def _take(self, state: State, card: str) -> Transition:
        seat, source = state.seat, giver(state.hands, state.seat)
        hands = put(state.hands, source, without(state.hands[source], (card,)))
        hands = put(hands, seat, (*hands[seat], card))
        events: tuple[Event, ...] = (ev.Took(seat, source, state.back, card),)
        if not hands[source]:
            events += (ev.Escaped(source),)
        state = replace(state, hands=hands, back=0, turns=state.turns + 1)
        if self.asks_to_look:  # with a pair or without: being asked must give nothing away
            return replace(state, phase=Phase.CHECK), events
        state, laid = self._lay_pairs(state, seat)
        return self._move_on(state, events + laid)

    def _try_pair(self, state: State, season: str, fruit: str) -> Transition:
        seat = state.seat
        if SEASON_OF[fruit] != season:
            taught = put(state.taught, seat, (*state.taught[seat], fruit))
            return replace(state, taught=taught), (ev.Mistook(seat, season, fruit),)
        state, events = self._lay(state, ev.Paired(seat, fruit))
        if state.phase is Phase.SORT and len(state.hands[seat]) > 1:
            return state, events
        return self._move_on(state, events)  # one new card can make only one pair

    def _lay_pairs(self, state: State, seat: int, *, overlooked: bool = False) -> Transition:
        """Pairing is compulsory. Of several fruit that fit, the one held longest goes down."""
        events: tuple[Event, ...] = ()
        while fruit := pairable(state.hands[seat]):
            state, laid = self._lay(state, ev.Paired(seat, fruit, overlooked))
            events += laid
        return state, events

    def _lay(self, state: State, paired: ev.Paired) -> Transition:
        seat, fruit = paired.seat, paired.fruit
        hand = without(state.hands[seat], (fruit, SEASON_OF[fruit]))
        state = replace(state, hands=put(state.hands, seat, hand), bowl=(*state.bowl, fruit))
        return state, (paired,) if hand else (paired, ev.Escaped(seat))

    def _move_on(self, state: State, events: tuple[Event, ...]) -> Transition:
        following = (state.seat + 1) % self.players
        if state.phase is Phase.SORT and following != state.first:
            return replace(state, seat=following), events
        return self._begin_turn(state, following, events)

    def _begin_turn(self, state: State, seat: int, events: tuple[Event, ...]) -> Transition:
        """The turn goes to this seat, or past the safe ones. The last with a card has lost."""
        holders = [other for other in clockwise(seat, self.players) if state.hands[other]]
        if len(holders) == 1:
            return replace(state, phase=Phase.OVER, seat=holders[0]), (*events, ev.Lost(holders[0]))
        return replace(state, phase=Phase.PICK, seat=holders[0]), events


def _with_points(view: ScoredView, held: tuple[Standing, ...]) -> tuple[Standing, ...]:
    """The order of the safe is told, since it breaks a tie. The Ice Cream comes last."""
    scores, notes = list(view.scores), [each.text for each in held]
    for seat, place in zip(view.safe, _PLACES, strict=False):
        notes[seat] = f"Safe {place}"
    if view.phase is Phase.OVER:
        scores[view.seat], notes[view.seat] = min(scores) - 1, "Ice Cream"
    texts = (f"{counted(n, 'point')} · {note}" for n, note in zip(view.scores, notes, strict=True))
    return tuple(map(Standing, scores, texts))


def _veiled(hands: Hands, eyes: Eyes) -> Hands:
    return tuple(hand if seat in eyes else (HIDDEN,) * len(hand) for seat, hand in enumerate(hands))
