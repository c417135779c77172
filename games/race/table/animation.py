"""All that moves in a race, and the scripts that move it."""

from collections import Counter
from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.ink import Ink
from engine.draw.motion import (
    Ease,
    Script,
    ease_in,
    hump,
    linear,
    smooth,
    sound,
    together,
    tween,
    wait,
)
from engine.draw.piece import key_of
from engine.geometry import Box, Point, along, length_of
from engine.ui import theme
from games.race.rules import events as ev
from games.race.rules.controller import Race
from games.race.rules.state import State
from games.race.table.board import PlayArea
from games.race.table.style import GOLD, PAPER
from games.race.table.tokens import Token, stand
from games.race.table.tray import SMALL_CARD, Tray

_HOP, _LONGEST_WALK = 0.19, 2.2  # seconds
_LETTERS_A_SECOND = 28


class Animation:
    def __init__(
        self,
        rules: Race,
        area: PlayArea,
        tray: Tray,
        effects: Effects,
        inks: Sequence[Ink],
        view: State,
    ) -> None:
        self._rules, self._area, self._tray = rules, area, tray
        self._effects, self._inks = effects, inks
        self.size = max(area.unit * 0.95, 26)  # of a token
        self.tokens = [
            [Token(area.boxes[place].centre, seat=seat, place=place) for place in places]
            for seat, places in enumerate(view.tokens)
        ]
        self._all = [token for own in self.tokens for token in own]
        for token in self._all:
            token.at, token.scale = self._stand(token)
        shown = view.dice or (rules.dice.faces,) * rules.dice.count
        self.dice = [
            Die(at, face=face, faces=rules.dice.faces)
            for at, face in zip(tray.dice, shown, strict=True)
        ]
        self.total, self.cards_left, self.misses = view.roll, len(view.pile), [*view.misses]
        self._discard = None if view.card is None else self._lying(view.card)
        self._drawn: Card | None = None
        self._mover = self.tokens[view.seat][0]  # the token that things are said of

    def draw_tokens(self, canvas: Canvas) -> None:
        stacks = Counter((token.seat, token.at, token.lift) for token in self._all)
        shown = {(token.seat, token.at, token.lift): token for token in self._all}

        def paint() -> None:
            for key, token in sorted(shown.items(), key=lambda e: (e[1].lift > 0, e[1].at.y)):
                token.show(canvas, self._inks[token.seat], self.size, stacks[key])
                if self.misses[token.seat] and token.place != self._rules.course.finish:
                    corner = token.box(self.size * token.scale).at(0.2, 0.25)
                    canvas.art("race/miss", Box.around(corner, self.size * 0.42))
                if self._is_sheltered(token):  # it stands on the space's own badge
                    corner = token.box(self.size * token.scale).at(0.12, 0.8)
                    canvas.art("race/safe", Box.around(corner, self.size * token.scale * 0.36))

        canvas.still((key_of(self._all), *self.misses), paint)

    def draw_cards(self, canvas: Canvas) -> None:
        for card in filter(None, (self._discard, self._drawn)):
            card.show(canvas, self._tray.deck)

    def act(self, event: ev.Event) -> Script:
        match event:
            case ev.Rolled(seat, dice):
                self.total, self._mover = 0, self._hindmost(seat)
                yield from throw(self.dice, dice)
                self.total = sum(dice)
                yield from wait(0.15)
            case ev.Stuck():
                yield from self._say("Cannot move", theme.ALARM, "parlour/refuse")
            case ev.Moved():
                yield from self._walk(event)
            case ev.Jumped():
                yield from self._jump(event)
            case ev.Met():
                yield from self._meet(event)
            case ev.Delayed(seat, turns):
                self.misses[seat] += turns
                yield from self._say(f"Miss {ev.turns_in_words(turns)}", theme.ALARM, "race/yawn")
            case ev.Missed(seat):
                self._mover = self._hindmost(seat)
                yield from self._say("Zzz", PAPER, "race/yawn")
                self.misses[seat] -= 1
            case ev.Drew():
                yield from self._draw_card(event.number)
            case ev.Reshuffled():
                self.cards_left = len(self._rules.deck)
                yield from sound("parlour/shuffle")
                yield from self._effects.ring(self._tray.pile, GOLD, reach=64)
            case ev.EarnedRoll():
                yield from self._say("Roll again!", GOLD, "race/again")
            case ev.CameHome():
                yield from self._celebrate(event)
            case ev.TimeCalled():
                yield from self._effects.banner("Time is called")

    def _is_sheltered(self, token: Token) -> bool:
        there = self._area.boxes[token.place].holds(token.at) and not token.lift
        roomy = token.scale > 0.9  # a crowd has no room for a shield each
        return there and roomy and self._rules.course.spaces[token.place].safe

    def _hindmost(self, seat: int) -> Token:
        return max(self.tokens[seat], key=lambda token: self._rules.course.steps_left[token.place])

    def _lying(self, number: int) -> Card:
        return Card(self._tray.discards, scale=SMALL_CARD, face=str(number))

    def _stand(self, token: Token) -> tuple[Point, float]:
        seats = sorted({other.seat for other in self._all if other.place == token.place})
        return stand(self._area.standing_room(token.place), seats, token.seat, self.size)

    def _make_room(self) -> Script:
        """Every token goes to its own part of the space that it is on."""
        places = ((token, *self._stand(token)) for token in self._all)
        moved = [(token, at, scale) for token, at, scale in places if token.at != at]
        yield from together(*(token.travel(at, 0.14, scale=scale) for token, at, scale in moved))

    def _say(self, words: str, colour: str, cue: str) -> Script:
        yield from sound(cue)
        yield from self._effects.rise(words, self._mover.at.shifted(dy=-self.size * 0.6), colour)

    def _walk(self, event: ev.Moved) -> Script:
        token = self._mover = self.tokens[event.seat][event.token]
        if steps := event.carried:
            words = ev.steps_in_words(steps).capitalize()
            good = steps > 0
            yield from self._say(
                words, GOLD if good else theme.ALARM, f"parlour/{'gain' if good else 'loss'}"
            )
        seconds = min(_HOP, _LONGEST_WALK / len(event.trail))
        for place in event.trail:
            at = self._area.boxes[place].centre.shifted(dy=-self.size * 0.04)
            yield from token.travel(at, seconds, arc=self.size * 0.35, scale=1)
            yield from sound("race/hop")
        token.place = event.trail[-1]
        yield from self._make_room()

    def _jump(self, event: ev.Jumped) -> Script:
        token, lift = self.tokens[event.seat][event.token], self.size * 0.25
        way = [point.shifted(dy=-lift) for point in self._area.jumps[event.start]]
        line = [token.at, *way, self._area.boxes[event.end].centre]
        length = length_of(line)
        rungs = max(3, round(length / self.size * 1.5))
        ease: Ease = linear if event.ladder else lambda t: (smooth(t) + ease_in(t)) / 2

        def step(t: float) -> None:
            token.at, token.lift = along(line, length * t), 0.01  # above those that it passes
            rock = (1 if int(t * rungs) % 2 else -1) * 8 if event.ladder else 24 * hump(t)
            token.angle = 4 * round(rock / 4) * (1 if way[0].x > way[-1].x else -1)

        yield from wait(0.12)
        yield from sound("race/climb" if event.ladder else "race/slide")
        yield from tween(min(0.55 + length / 420, 1.4), step, ease)
        token.place, token.angle, token.lift = event.end, 0, 0
        colour = GOLD if event.ladder else PAPER
        yield from together(
            self._make_room(), self._effects.ring(token.at, colour, reach=self.size)
        )

    def _meet(self, event: ev.Met) -> Script:
        rivals = [self.tokens[seat][token] for seat, token in event.rivals]
        for token in rivals:
            token.place = event.to
        flights = []
        for token in rivals:
            at, scale = self._stand(token)
            spin = 0 if event.swapped else 360
            flights.append(token.travel(at, 0.75, arc=self.size * 1.5, scale=scale, angle=spin))
        yield from sound("race/swap" if event.swapped else "race/bump")
        yield from together(self._effects.burst(self._mover.at, GOLD, reach=self.size), *flights)
        for token in rivals:
            token.angle = 0
        yield from self._make_room()

    def _draw_card(self, number: int) -> Script:
        card = self._drawn = Card(self._tray.pile, scale=SMALL_CARD)
        self.cards_left -= 1
        yield from sound("parlour/deal")
        yield from card.travel(self._area.frame.centre, 0.35, scale=1)
        yield from card.flip(str(number))
        yield from wait(1 + len(self._tray.text_of(number)) / _LETTERS_A_SECOND)
        yield from card.travel(self._tray.discards, 0.3, scale=SMALL_CARD)
        self._discard, self._drawn = self._lying(number), None

    def _celebrate(self, event: ev.CameHome) -> Script:
        token, ink = self.tokens[event.seat][event.token], self._inks[event.seat]
        yield from sound("race/home")
        for _ in range(3 if event.last else 1):
            yield from together(
                token.travel(token.at, 0.45, arc=self.size * 0.6),
                self._effects.burst(token.at, ink.light, reach=self.size * 1.6, sparks=22),
            )
