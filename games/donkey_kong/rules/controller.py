"""The rules of Donkey Kong Classic.

Only `ladders=climb` has moves. Each names where the climber stops: `move 9`, `move 4a` for the
lower rung of the ladder that stands on 4, or `move princess`.
"""

from msgspec.structs import replace

from engine.boards.board import Board, Space
from engine.rules.asks import Ask, Decision, Ending, pips, roll
from engine.rules.controller import OpenBook, Scale, Standing, put
from engine.rules.options import Terms
from engine.wording import counted, listed
from games.donkey_kong.rules import events as ev
from games.donkey_kong.rules.events import Event
from games.donkey_kong.rules.feats import feats
from games.donkey_kong.rules.layout import route_of
from games.donkey_kong.rules.places import START, Path, Site
from games.donkey_kong.rules.state import Contest, State

_CROWDED = 24  # moves of barrels in a round

Transition = tuple[State, tuple[Event, ...]]


def advice(terms: Terms) -> str:
    rolls_a_round = terms.players if terms.options["barrels"] == "every-turn" else 1
    if rolls_a_round * terms.number("most-barrels") >= _CROWDED:
        return "So many barrels can make a very long game. Try fewer, or roll them every round."
    if terms.options["ladders"] == "climb":
        return ""
    return "The dice decide everything. Set Ladders to climb for a game with choices."


class DonkeyKong(OpenBook[State, Event]):
    score_unit = "spaces"
    chart_scale = Scale("Progress to the princess")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.site = Site(terms.layout, terms.number("rungs"))
        self.players = terms.players
        self.climbing = terms.options["ladders"] == "climb"
        self.most_barrels = terms.number("most-barrels")
        self.tips_on = terms.number("tips-on")  # the least that a barrel must roll to take a ladder
        self.fall = terms.number("fall")  # in ladders, and 0 for all the way
        site, steps = self.site, terms.number("barrel-steps")
        self.rolling_on = {place: site.way_down(place, steps) for place in site.downhill}
        self.tipping_over = {
            top: site.way_down(top, steps, by_ladder=True)
            for top in site.ladder_tops.values()
            if self.climbing
        }
        self._every_turn = terms.options["barrels"] == "every-turn"
        self._rolls = [roll(by=seat) for seat in range(self.players)]
        self._choices: dict[tuple[int, int], dict[str, Path]] = {}

    def start(self) -> State:
        return State((START,) * self.players, contest=Contest(tuple(range(self.players))))

    def ask(self, state: State) -> Ask:
        if state.teetering:
            return roll(len(state.teetering))
        if state.choosing:
            return Decision(state.seat, tuple(self.choices(state.climbers[state.seat], state.die)))
        if state.climbers[state.seat] == self.site.princess:
            return Ending((state.seat,), state.turns)
        return self._rolls[state.seat]

    def apply(self, state: State, entry: str) -> Transition:
        events: list[Event] = []
        if state.contest:
            state = self._roll_for_start(state, state.contest, pips(entry)[0], events)
        elif state.teetering:
            state = self._dice_for_barrels(state, pips(entry), events)
        elif state.choosing:
            path = self.choices(state.climbers[state.seat], state.die)[entry]
            state = self._move(replace(state, choosing=False), path, events)
        else:
            state = self._roll(state, pips(entry)[0], events)
        return state, tuple(events)

    def objection(self, view: State, seat: int, move: str) -> str:
        stops = self.choices(view.climbers[seat], view.die)
        spaces = listed((stop.removeprefix("move ") for stop in stops), "or")
        return f"A roll of {view.die} cannot end there. Choose {spaces}."

    def turn_number(self, state: State) -> int:
        return state.turns + (not (state.contest or state.choosing or state.teetering))

    def standings(self, view: State) -> tuple[Standing, ...]:
        return tuple(map(self._standing, view.climbers))

    def choices(self, place: int, die: int) -> dict[str, Path]:
        """A way to each place where this roll can end, the nearest to the princess first."""
        if (place, die) not in self._choices:
            site = self.site
            ways = site.ways(place, die) if self.climbing else [site.along_girders(place, die)]
            ways.sort(key=lambda path: site.steps_left[path[-1]])
            self._choices[place, die] = {f"move {site.names[path[-1]]}": path for path in ways}
        return self._choices[place, die]

    def barrels_roll_after(self, turn: int) -> bool:
        return self._every_turn or turn % self.players == 0

    def falls_to(self, place: int) -> int:
        """Where a climber lands who is hit here."""
        for _ladder in range(self.fall):
            place = self.site.foot_behind(place)
        return place if self.fall else START

    def _roll_for_start(
        self, state: State, contest: Contest, die: int, events: list[Event]
    ) -> State:
        events.append(ev.RolledForStart(state.seat, die))
        seats, dice = contest.seats, (*contest.dice, die)
        if len(dice) < len(seats):
            return replace(state, seat=seats[len(dice)], contest=Contest(seats, dice))
        best = tuple(seat for seat, rolled in zip(seats, dice, strict=True) if rolled == max(dice))
        tied = len(best) > 1
        events.append(ev.Tied(best) if tied else ev.WonStart(best[0]))
        return replace(state, seat=best[0], die=max(dice), contest=Contest(best) if tied else None)

    def _roll(self, state: State, die: int, events: list[Event]) -> State:
        events.append(ev.Rolled(state.seat, die))
        state = replace(state, turns=state.turns + 1, die=die)
        path, *others = self.choices(state.climbers[state.seat], die).values()
        return replace(state, choosing=True) if others else self._move(state, path, events)

    def _move(self, state: State, path: Path, events: list[Event]) -> State:
        """Move, go up any ladder at the end of the move, and let the barrels roll."""
        seat, site = state.seat, self.site
        events.append(ev.Moved(seat, path, by_ladder=site.is_rung(max(path))))
        state = self._arrive(state, path[-1], events)
        if path[-1] == site.princess:
            events.append(ev.Rescued(seat))
            return state
        at = path[-1]  # a climber who is no longer there was hit, and climbs no further
        while not self.climbing and at in site.ladder_tops and state.climbers[seat] == at:
            at = site.ladder_tops[at]
            events.append(ev.Climbed(seat, at))
            state = self._arrive(state, at, events)
        if not state.barrels or not self.barrels_roll_after(state.turns):
            return self._end_turn(state, events)
        if teetering := self._at_ladder_tops(state.barrels):
            return replace(state, teetering=teetering)
        return self._roll_barrels(state, [], events)

    def _arrive(self, state: State, place: int, events: list[Event]) -> State:
        climbers = put(state.climbers, state.seat, place)
        return self._check_for_hits(replace(state, climbers=climbers), events)

    def _at_ladder_tops(self, barrels: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(barrel for barrel, place in enumerate(barrels) if place in self.tipping_over)

    def _dice_for_barrels(self, state: State, dice: tuple[int, ...], events: list[Event]) -> State:
        rolls = zip(state.teetering, dice, strict=True)
        descending = [barrel for barrel, die in rolls if die >= self.tips_on]
        events.append(ev.BarrelsDiced(state.teetering, dice, len(descending)))
        return self._roll_barrels(replace(state, teetering=()), descending, events)

    def _roll_barrels(self, state: State, descending: list[int], events: list[Event]) -> State:
        barrels = tuple([self.rolling_on[place][-1] for place in state.barrels])
        for barrel in descending:
            barrels = put(barrels, barrel, self.tipping_over[state.barrels[barrel]][-1])
        events.append(ev.BarrelsRolled(barrels))
        return self._end_turn(self._check_for_hits(replace(state, barrels=barrels), events), events)

    def _end_turn(self, state: State, events: list[Event]) -> State:
        """At the end of a round the ape adds a barrel, until there are enough."""
        if state.turns % self.players == 0 and len(state.barrels) < self.most_barrels:
            events.append(ev.Thrown())
            barrels = (*state.barrels, self.site.last)
            state = self._check_for_hits(replace(state, barrels=barrels), events)
        return replace(state, seat=(state.seat + 1) % self.players)

    def _check_for_hits(self, state: State, events: list[Event]) -> State:
        """The last space is settled last, since the barrels of every other hit return to it."""
        last = self.site.last
        while struck := set(state.climbers).intersection(state.barrels):
            place = min(struck - {last}, default=last)
            seats = tuple(seat for seat, at in enumerate(state.climbers) if at == place)
            barrels = tuple(barrel for barrel, at in enumerate(state.barrels) if at == place)
            events.append(ev.Hit(place, seats, barrels))
            state = replace(
                state,
                climbers=tuple(self.falls_to(at) if at == place else at for at in state.climbers),
                barrels=tuple(last if at == place else at for at in state.barrels),
            )
        return state

    def _standing(self, place: int) -> Standing:
        site, left = self.site, self.site.steps_left[place]
        score = site.steps_left[START] - left if self.climbing else place
        if place == site.princess:
            return Standing(score, "With the princess")
        if self.climbing:  # a low space near a good ladder is ahead of a high one past them all
            return Standing(score, f"{counted(left, 'step')} to go")
        return Standing(score, f"Space {place} of {site.last}" if place else "At the start")


def visits(rules: DonkeyKong, board: Board, event: Event) -> list[Space]:
    match event:
        case ev.Moved(path=(*_, stop)) | ev.Climbed(top=stop) if stop <= rules.site.last:
            return [route_of(board)[stop - 1]]
    return []
