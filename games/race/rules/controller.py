"""The rules of Race.

A move names the token's place and where it stops: `move 12 to 17`, `move start to A2`. So does the
choice of a way for a token that is carried past a fork. A missed turn is the one move `miss`.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.boards.board import Board, Space
from engine.rules.asks import Ask, Decision, Ending, draw, pips, roll
from engine.rules.controller import OpenBook, Scale, Standing, highest, put
from engine.rules.options import Terms
from engine.rules.piles import without
from engine.wording import counted
from games.race.rules import events as ev
from games.race.rules.course import START, Trail, course_of
from games.race.rules.dice import Dice
from games.race.rules.events import Event
from games.race.rules.feats import feats
from games.race.rules.layout import spaces_of
from games.race.rules.odds import odds_of
from games.race.rules.reach import dead_end
from games.race.rules.state import Journey, Phase, State

MISS = "miss"
MOST_GOES = 3_000  # rivals can bump each other for ever on a board that a lone token could finish
_LONG_RACE = 150  # turns for one player

Choice = tuple[int, Trail]  # a token, and its way


def refusal(terms: Terms) -> str:
    stuck = dead_end(course_of(terms.layout, terms.options["finish"]), Dice.of(terms.options))
    return stuck.reason[0].upper() + stuck.reason[1:] if stuck else ""


def advice(terms: Terms) -> str:
    rules = Race(terms)
    course, dice = rules.course, rules.dice
    if dice.again_on and dice.again_on not in dice.chances:
        return f"No roll of {dice} is {dice.again_on}, so none gives another."
    if rules.tokens * odds_of(course, dice).turns[START] > _LONG_RACE:
        return "This will be a very long race. Try fewer tokens, or more dice."
    if rules.tokens == 1 and not course.branches:
        return "The dice decide everything. Give each player two tokens for a game with choices."
    return ""


class Race(OpenBook[State, Event]):
    score_unit = "spaces"
    chart_scale = Scale("Spaces nearer the finish")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.players, self.tokens = terms.players, terms.number("tokens")
        self.course = course_of(terms.layout, terms.options["finish"])
        self.dice, self.meeting = Dice.of(terms.options), terms.options["meeting"]
        on_path = len(terms.step_names) == self.course.finish + 1  # a branch may be drawn first
        self.titles = terms.step_names if on_path else ()
        numbered = enumerate(self.course.cards, 1)
        self.deck = tuple(str(number) for number, card in numbered for _ in range(card.count))
        count, faces = self.dice.count, self.dice.faces
        self._rolls = [roll(count, by=seat, faces=faces) for seat in range(self.players)]
        self._home = (self.course.finish,) * self.tokens

    def start(self) -> State:
        return State(((START,) * self.tokens,) * self.players, (0,) * self.players, self.deck)

    def ask(self, state: State) -> Ask:
        match state.phase:
            case Phase.ROLL:
                return self._rolls[state.seat]
            case Phase.MISS:
                return Decision(state.seat, (MISS,))
            case Phase.DRAW:
                return draw(state.pile, by=state.seat)
            case Phase.OVER:
                return Ending(highest(-self.steps_left(each) for each in state.tokens), state.turn)
        return Decision(state.seat, tuple(self.choices(state)))

    def apply(self, state: State, entry: str) -> tuple[State, tuple[Event, ...]]:
        events: list[Event] = []
        match state.phase:
            case Phase.ROLL:
                state = self._roll(state, pips(entry), events)
            case Phase.MISS:
                state = self._miss(state, events)
            case Phase.DRAW:
                state = self._draw(state, entry.removeprefix("draw "), events)
            case _:
                state = self._move(state, *self.choices(state)[entry], events)
        return state, tuple(events)

    def objection(self, view: State, seat: int, move: str) -> str:
        if view.phase is Phase.MISS:
            return "This turn must be missed."
        if view.phase is Phase.FORK:
            return "Choose one of the ringed spaces for the token that is being carried."
        for place in view.tokens[seat]:
            if move == f"move {self.course.names[place]}":
                return self._held(place, view.roll) or "Choose one of that token’s ringed spaces."
        return f"A roll of {view.roll} cannot end there. Choose a ringed space."

    def _held(self, place: int, total: int) -> str:
        """Why a token here cannot use this roll, or ""."""
        if place == self.course.finish:
            return "That token is home."
        if not self.dice.moves_from(place, total):
            return f"It takes a roll of {self.dice.enter} to leave the start."
        if not self.course.ways(place, total):
            return f"A roll of {total} is too high: the finish takes an exact roll."
        return ""

    def turn_number(self, state: State) -> int:
        return state.turn

    def standings(self, view: State) -> tuple[Standing, ...]:
        return tuple(map(self._standing, view.tokens))

    def steps_left(self, places: tuple[int, ...]) -> int:
        return sum(self.course.steps_left[place] for place in places)

    def danger(self, state: State, seat: int, place: int) -> float:
        """The chance that a rival's next roll could bump or swap this seat's token here."""
        if self.meeting == "share" or self.course.is_safe(place):
            return 0
        odds, spared = odds_of(self.course, self.dice), 1.0
        for rival, places in enumerate(state.tokens):
            if rival != seat and not state.misses[rival]:
                spared *= 1 - odds.chance_of_stopping(place, places)
        return 1 - spared

    def choices(self, state: State) -> Mapping[str, Choice]:
        """The leading token's come first. Of tokens that stand together, the first one moves."""
        course, mine, total = self.course, state.tokens[state.seat], state.roll
        if state.journey:
            movers, steps = {mine[state.journey.token]: state.journey.token}, state.journey.steps
        else:
            places = sorted(mine, key=course.steps_left.__getitem__)
            movers = {p: mine.index(p) for p in places if self.dice.moves_from(p, total)}
            steps = total
        return {
            f"move {course.names[place]} to {course.names[stop]}": (token, trail)
            for place, token in movers.items()
            for stop, trail in course.ways(place, steps).items()
        }

    def _miss(self, state: State, events: list[Event]) -> State:
        events.append(ev.Missed(state.seat))
        misses = put(state.misses, state.seat, state.misses[state.seat] - 1)
        return self._end_roll(replace(state, misses=misses), events)

    def _roll(self, state: State, dice: tuple[int, ...], events: list[Event]) -> State:
        events.append(ev.Rolled(state.seat, dice))
        state = replace(state, dice=dice, again=sum(dice) == self.dice.again_on, phase=Phase.MOVE)
        choices = [*self.choices(state).values()]
        if not choices:
            events.append(ev.Stuck(state.seat))
            return self._end_roll(state, events)
        return state if choices[1:] else self._move(state, *choices[0], events)

    def _move(self, state: State, token: int, trail: Trail, events: list[Event]) -> State:
        """Go this way, and be carried on from there until the token rests or meets a fork."""
        course, seat = self.course, state.seat
        journey = state.journey or Journey(token, state.tokens[seat][token])
        place, stops, steps = trail[-1], [*journey.stops], 0
        events.append(ev.Moved(seat, token, trail, course.called(place), journey.steps))
        while place not in stops:
            stops.append(place)
            if (end := course.spaces[place].jump) is not None:
                ladder = course.is_ladder(place, end)
                events.append(ev.Jumped(seat, token, place, end, course.called(end), ladder))
                place = end
            elif len(ways := course.ways(place, carry := course.carry(place, state.roll))) == 1:
                ((place, trail),) = ways.items()
                events.append(ev.Moved(seat, token, trail, course.called(place), carry))
            elif ways:
                steps = carry
        state = replace(
            state,
            tokens=put(state.tokens, seat, put(state.tokens[seat], token, place)),
            journey=(journey := replace(journey, stops=tuple(stops), steps=steps)),
            phase=Phase.FORK,
        )
        return state if steps else self._rest(state, journey, place, events)

    def _rest(self, state: State, journey: Journey, place: int, events: list[Event]) -> State:
        space, seat = self.course.spaces[place], state.seat
        if place == self.course.finish:
            events.append(ev.CameHome(seat, journey.token, won := state.tokens[seat] == self._home))
            if won:
                return replace(state, phase=Phase.OVER, journey=None, again=False)
        if self.meeting != "share" and not self.course.is_safe(place):
            state = self._meet(state, place, journey.origin, events)
        state = self._obey(state, space.miss, space.again, events)
        if space.card and not journey.drew:
            return replace(state, phase=Phase.DRAW)
        return self._end_roll(state, events)

    def _meet(self, state: State, place: int, origin: int, events: list[Event]) -> State:
        tokens, to = state.tokens, origin if self.meeting == "swap" else START
        rivals = tuple(
            (seat, token)
            for seat, places in enumerate(tokens)
            if seat != state.seat and place in places
            for token, at in enumerate(places)
            if at == place
        )
        if not rivals or to == place:
            return state
        events.append(ev.Met(state.seat, rivals, to, self.meeting == "swap"))
        for seat, token in rivals:
            tokens = put(tokens, seat, put(tokens[seat], token, to))
        return replace(state, tokens=tokens)

    def _obey(self, state: State, miss: int, again: bool, events: list[Event]) -> State:
        if miss:
            events.append(ev.Delayed(state.seat, miss))
            misses = put(state.misses, state.seat, state.misses[state.seat] + miss)
            state = replace(state, misses=misses)
        return replace(state, again=True) if again else state

    def _draw(self, state: State, word: str, events: list[Event]) -> State:
        assert state.journey
        card, pile = self.course.cards[number := int(word) - 1], without(state.pile, [word])
        events.append(ev.Drew(state.seat, number, card))
        if not pile:
            events.append(ev.Reshuffled())
        journey = replace(state.journey, steps=card.move, drew=True)
        state = replace(state, pile=pile or self.deck, card=number, journey=journey)
        state = replace(self._obey(state, card.miss, card.again, events), phase=Phase.FORK)
        choices = [*self.choices(state).values()]
        if not choices:
            return self._end_roll(state, events)
        return state if choices[1:] else self._move(state, *choices[0], events)

    def _end_roll(self, state: State, events: list[Event]) -> State:
        seat, turn, phase = state.seat, state.turn, Phase.ROLL
        if state.goes + 1 >= MOST_GOES:
            events.append(ev.TimeCalled())
            phase = Phase.OVER
        elif state.again and not state.misses[seat]:
            events.append(ev.EarnedRoll(seat))
        else:
            seat, turn = (seat + 1) % self.players, turn + 1
            phase = Phase.MISS if state.misses[seat] else Phase.ROLL
        return replace(
            state, seat=seat, turn=turn, phase=phase, again=False, journey=None, goes=state.goes + 1
        )

    def _standing(self, places: tuple[int, ...]) -> Standing:
        course, left = self.course, self.steps_left(places)
        score, home = self.tokens * course.steps_left[START] - left, places.count(course.finish)
        if not left:
            return Standing(score, "Home" if self.tokens == 1 else "All home")
        if self.tokens > 1:
            return Standing(score, f"{home} of {self.tokens} home, {left} to go")
        if course.branches:
            return Standing(score, f"{counted(left, 'step')} to go")
        return Standing(score, f"Space {places[0]} of {course.finish}" if score else "At the start")


def visits(rules: Race, board: Board, event: Event) -> list[Space]:
    match event:
        case ev.Moved(trail=(*_, stop)) | ev.Jumped(end=stop):
            return [spaces_of(board)[stop]]
    return []
