"""The rules of Line of Sight. Moves are `enter`, and `move 7` for the sentry on step 7."""

from msgspec.structs import replace

from engine.boards.board import Board, Space
from engine.rules.asks import Ask, Decision, Ending, pips, roll
from engine.rules.controller import OpenBook, Scale, Standing
from engine.rules.options import Terms
from games.line_of_sight.rules import events as ev
from games.line_of_sight.rules.events import Event
from games.line_of_sight.rules.feats import feats
from games.line_of_sight.rules.layout import Layout
from games.line_of_sight.rules.state import OUT, PAD, Fight, State, Tokens, placed

Transition = tuple[State, tuple[Event, ...]]


def spell(step: int) -> str:
    return "enter" if step == PAD else f"move {step}"


def step_of(move: str) -> int:
    return PAD if move == "enter" else int(move.removeprefix("move "))


class LineOfSight(OpenBook[State, Event]):
    score_unit = "sentries"
    chart_scale = Scale("Sentries out, and on their way")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.layout: Layout = terms.layout
        self._count = terms.number("tokens")
        self.goal = terms.number("goal") or self._count
        self.dice = terms.number("dice")
        self.by_hand = terms.options["fights"] == "by-hand"
        self._bridges: list[dict[int, int]] = [dict(side.bridges) for side in self.layout.sides]
        self._in_sight = [self._sight_table(seat) for seat in (0, 1)]

    def start(self) -> State:
        return State(((PAD,) * self._count,) * 2)

    def ask(self, state: State) -> Ask:
        if state.fight:
            return roll(by=self.thrower(state)) if self.by_hand else roll(2)
        if state.dice:
            steps = self.movable(state.tokens[state.seat], sum(state.dice))
            return Decision(state.seat, tuple(map(spell, steps)))
        last = 1 - state.seat
        if self.has_won(state.tokens[last]):
            return Ending((last,), state.turns)
        return roll(self.dice, by=state.seat)

    def apply(self, state: State, entry: str) -> Transition:
        if state.fight:
            return self._exchange_fire(state, state.fight, state.dice + pips(entry))
        if state.dice:
            return self._move(state, step_of(entry))
        return self._roll(state, pips(entry))

    def objection(self, view: State, seat: int, move: str) -> str:
        if move != "enter":
            return "Choose one of your own sentries."
        if PAD not in view.tokens[seat]:
            return "No sentry is waiting on your pad."
        return f"A sentry leaves the pad only on an even total, and {sum(view.dice)} is odd."

    def turn_number(self, state: State) -> int:
        return state.turns + (not (state.dice or state.fight))

    def standings(self, view: State) -> tuple[Standing, ...]:
        return tuple(self._standing(seat, tokens) for seat, tokens in enumerate(view.tokens))

    def has_won(self, tokens: tuple[int, ...]) -> bool:
        return tokens.count(OUT) >= self.goal

    def thrower(self, state: State) -> int:
        """Whose dice come next. In a fight the mover throws first."""
        return 1 - state.seat if state.fight and state.dice else state.seat

    def movable(self, tokens: tuple[int, ...], total: int) -> list[int]:
        """The steps from which a token can move. Tokens that share a space are one choice."""
        return sorted({step for step in tokens if step > PAD or (step == PAD and total % 2 == 0)})

    def walk(self, seat: int, step: int, total: int) -> int:
        """A token that overshoots goes round again."""
        return (step + total - 1) % len(self.layout.sides[seat].loop) + 1

    def stop(self, seat: int, step: int, total: int) -> int:
        """Where the walk ends, after any bridge that starts there."""
        landing = self.walk(seat, step, total)
        return self._bridges[seat].get(landing, landing)

    def seen(self, tokens: Tokens, seat: int, step: int) -> list[int]:
        """The enemy tokens that share a lane with this step, the furthest along first."""
        enemies, visible = tokens[1 - seat], self._in_sight[seat][step]
        found = [enemy for enemy, at in enumerate(enemies) if at in visible]
        return sorted(found, key=lambda enemy: -enemies[enemy])

    def _roll(self, state: State, dice: tuple[int, ...]) -> Transition:
        seat, turns = state.seat, state.turns + 1
        if self.movable(state.tokens[seat], sum(dice)):
            return State(state.tokens, seat, turns, dice), (ev.Rolled(seat, dice),)
        return State(state.tokens, 1 - seat, turns), (ev.Rolled(seat, dice), ev.Stuck(seat))

    def _move(self, state: State, start: int) -> Transition:
        seat, total = state.seat, sum(state.dice)
        token = state.tokens[seat].index(start)
        events: tuple[Event, ...] = (ev.Walked(seat, token, start, total),)
        stop = self.stop(seat, start, total)
        if stop != self.walk(seat, start, total):
            events += (ev.Crossed(seat, token, stop),)
        return self._look_about(state, placed(state.tokens, seat, token, stop), token, events)

    def _exchange_fire(self, state: State, fight: Fight, dice: tuple[int, ...]) -> Transition:
        if len(dice) == 1:
            return replace(state, dice=dice), (ev.Fired(state.seat, dice[0]),)
        seat, (mine, theirs) = state.seat, dice
        events = (ev.Fought(seat, fight.token, fight.enemy, dice),)
        if mine == theirs:
            return replace(state, dice=()), events
        if mine < theirs:
            tokens = placed(state.tokens, seat, fight.token, PAD)
            return State(tokens, 1 - seat, state.turns), events
        tokens = placed(state.tokens, 1 - seat, fight.enemy, PAD)
        return self._look_about(state, tokens, fight.token, events)

    def _look_about(
        self, state: State, tokens: Tokens, token: int, events: tuple[Event, ...]
    ) -> Transition:
        """Fight whoever is still in sight. Then bear off from END, and pass the turn."""
        seat = state.seat
        step = tokens[seat][token]
        if enemies := self.seen(tokens, seat, step):
            fighting = State(tokens, seat, state.turns, fight=Fight(token, enemies[0]))
            return fighting, (*events, ev.Sighted(seat, token, enemies[0]))
        if step in self.layout.sides[seat].ends:
            tokens, events = placed(tokens, seat, token, OUT), (*events, ev.BoreOff(seat, token))
        return State(tokens, 1 - seat, state.turns), events

    def _sight_table(self, seat: int) -> dict[int, frozenset[int]]:
        """For each of this seat's steps, the enemy's steps that share a lane with it."""
        mine, theirs = self.layout.sides[seat].loop, self.layout.sides[1 - seat].loop
        their_steps = {space: step for step, space in enumerate(theirs, 1)}
        visible: dict[int, frozenset[int]] = {}
        for lane in self.layout.lanes:
            steps = frozenset(their_steps[space] for space in lane if space in their_steps)
            for space in lane:
                visible[space] = visible[space] | steps if space in visible else steps
        return {step: visible.get(space, frozenset()) for step, space in enumerate(mine, 1)}

    def _standing(self, seat: int, tokens: tuple[int, ...]) -> Standing:
        side, out = self.layout.sides[seat], tokens.count(OUT)
        under_way = sum(step for step in tokens if step > PAD) / len(side.loop) / len(tokens)
        return Standing(out + under_way / 2, f"{out} of {self.goal} out")


def refusal(terms: Terms) -> str:
    goal, tokens = terms.number("goal"), terms.number("tokens")
    if goal > tokens:
        return (
            f"Nobody can get {goal} sentries out with {tokens} each. Lower the goal, or add more."
        )
    return ""


def visits(rules: LineOfSight, board: Board, event: Event) -> list[Space]:
    match event:
        case ev.Walked(seat, _, start, steps):
            step = rules.walk(seat, start, steps)
        case ev.Crossed(seat, _, to):
            step = to
        case _:
            return []
    return [board.spaces[rules.layout.sides[seat].loop[step - 1]]]
