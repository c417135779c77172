"""Donkey Kong's table: the dice, whose turn it is, and the choice of where to stop."""

from functools import cache, partial

from engine.draw.canvas import Canvas
from engine.draw.dice import draw_die
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.rules.asks import Decision
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from engine.wording import counted
from games.donkey_kong.rules import events
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.odds import chance_of_safety
from games.donkey_kong.rules.places import Path
from games.donkey_kong.rules.spoken import stop_words
from games.donkey_kong.rules.state import State
from games.donkey_kong.table.animation import Animation
from games.donkey_kong.table.board import PlayArea
from games.donkey_kong.table.style import GOLD, LAMPLIGHT, NIGHT, OAK

_NAME_ROOM = 120
_NAME_RISE = 17  # from a head to the middle of its tag


class DonkeyKongTable(Table[DonkeyKong, State, events.Event]):
    backdrop = "donkey-kong/backdrop"
    ponder = 0.1  # most turns have no choice to think about

    def __init__(self, sitting: Sitting[DonkeyKong]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._site = self.rules.site
        self._area = PlayArea(sitting.plan, self._site)
        self._unit = self._area.unit

    def show(self, view: State) -> None:
        self._view = view
        self._label = cache(partial(stop_words, self.rules, view))
        self.animation = Animation(self.sitting, self._area, self.effects, view)

    def animate(self, event: events.Event, after: State) -> Script:
        return self.animation.act(event)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        canvas = canvas.clipped(STAGE)
        self._area.draw(canvas, mark_rungs=self.rules.climbing)
        climber = self.animation.climbers[self._view.seat]
        lit = self.animation.lit and not self._view.teetering
        if lit:
            canvas.glow(Box.around(climber.frame.centre, 130 * self._unit), "#ffe9a8", alpha=0.75)
        self.animation.draw(canvas)
        self._draw_dice(canvas, controls)
        choosing = isinstance(controls.ask, Decision)  # when a name tag would lie on the stops
        named = lit and not choosing and self._has_room_for_name(canvas)
        self._draw_badges(canvas, self._view.seat if named else None)
        self._caption_barrel_dice(canvas)
        if choosing:
            self._offer_stops(canvas, controls)
        elif controls.ask and not self._view.contest and not self.rules.climbing:
            self._foretell_rolls(canvas)

    def prompt(self, ask: OpenAsk) -> str:
        if isinstance(ask, Decision):
            return f"Ladder or girder? Choose where your {self._view.die} takes you."
        return "Roll to see who starts." if self._view.contest else "Roll the die, and go!"

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        if isinstance(ask, Decision):
            return Lesson(
                "stops",
                "Pick a figure to end your roll there. The first ladder is not always the "
                "quickest way. A warning sign means that a barrel may hit you.",
            )
        if self._view.contest:
            return Lesson("start", "Press Space or click the die. The highest roll goes first.")
        if self._view.barrels:
            return Lesson(
                "barrels",
                "Barrels roll towards the start. You may hop past one, but if you ever share its "
                f"space you tumble {self._how_far_down()}.",
            )
        if self.rules.climbing:
            return None
        return Lesson(
            "ladders",
            "The small dice show where each roll would take you. One in a gold frame stops at "
            "the foot of a ladder, and you go straight up.",
        )

    def _how_far_down(self) -> str:
        fall = self.rules.fall
        return f"down {counted(fall, 'ladder')}" if fall else "all the way down"

    # Dice

    def _draw_dice(self, canvas: Canvas, controls: Controls) -> None:
        unit = self._unit
        for die in self.animation.barrel_dice:
            die.show(canvas, 27 * unit)
        for seat, die in self.animation.contest.items():
            die.show(canvas, 36 * unit)
            draw_emblem(canvas, self.inks[seat], die.at.shifted(dy=46 * unit), 20 * unit)
            if not die.face:
                canvas.text("?", die.at, 22 * unit, NIGHT, face=Face.BOLD, align="centre")
        if not self.animation.contest:
            self.animation.die.show(canvas, 58 * unit)
        tray = Box.around(self._area.dice, 170 * unit, 70 * unit)
        controls.offer_throw("dice", tray, "Roll the dice")

    def _caption_barrel_dice(self, canvas: Canvas) -> None:
        """One caption, over the highest die, since those of neighbours would collide."""
        if dice := self.animation.barrel_dice:
            at, least = min((die.at for die in dice), key=lambda at: at.y), self.rules.tips_on
            words = f"Down the ladder on {least}{' or more' * (least < 6)}"
            aside = 90 if at.x > self._area.dice.x else -90  # clear of the climbers' die
            draw_tag(canvas, words, at.shifted(aside, -16 - 18 * self._unit), OAK)

    def _foretell_rolls(self, canvas: Canvas) -> None:
        """Beside the number of each space that the next roll can reach, the die that gets there."""
        unit, site = self._unit, self._site
        for face, place in enumerate(
            site.along_girders(self._view.climbers[self._view.seat], 6), 1
        ):
            won = place == site.princess
            spot = self._area.princess if won else self._area.spots[place]
            plate = Box.around(spot.shifted(dy=13 * unit), 54 * unit, 24 * unit)
            lucky = won or place in site.ladder_tops
            colour = GOLD if lucky else LAMPLIGHT
            if lucky:
                canvas.rect(plate.inset(-3 * unit), GOLD, radius=9 * unit)
            canvas.rect(plate, NIGHT, radius=6 * unit)
            draw_die(canvas, Box.around(plate.at(0.23, 0.5), 20 * unit), face, colour)
            label, at = "Win" if won else str(place), plate.at(0.7, 0.5)
            canvas.text(label, at, self._area.type_size, colour, face=Face.BOLD, align="centre")

    # Who is who

    def _draw_badges(self, canvas: Canvas, acting: int | None) -> None:
        unit, climbers = self._unit, self.animation.climbers
        places = self.animation.climber_places
        for seat, climber in enumerate(climbers):
            if seat == acting or climber.pose == "fall" or self.animation.rescued:
                continue
            at = climber.crown.shifted(dy=-9 * unit)
            if acting is not None and places[seat] == places[acting]:  # the name tag is in the way
                at = climber.at.shifted(dy=-12 * unit)
                canvas.circle(at, 10 * unit, NIGHT)
            draw_emblem(canvas, self.inks[seat], at, 16 * unit)
        if acting is not None:
            self._draw_name(canvas, acting, climbers[acting].crown)

    def _has_room_for_name(self, canvas: Canvas) -> bool:
        """Whether a tag over the climber whose turn it is would hide no barrel and no rival."""
        seat, climbers = self._view.seat, self.animation.climbers
        width = min(canvas.measure(self.names[seat], 14, Face.BOLD), _NAME_ROOM) + 34
        tag = Box.around(climbers[seat].crown.shifted(dy=-_NAME_RISE), width, 24)
        pieces = [(barrel.centre, barrel.size / 2) for barrel in self.animation.barrels]
        pieces += [(climber.frame.centre, climber.size[0] / 2) for climber in climbers]
        return all(at.distance(tag.nearest(at)) > radius for at, radius in pieces)

    def _draw_name(self, canvas: Canvas, seat: int, head: Point) -> None:
        """A tag that points at a head, low enough to leave the numbers above it clear."""
        ink = self.inks[seat]
        tag = draw_tag(canvas, self.names[seat], head.shifted(dy=-_NAME_RISE), ink, room=_NAME_ROOM)
        root = Point(head.x, tag.bottom - 1)
        canvas.polygon([root.shifted(-6), root.shifted(6), head.shifted(dy=-1)], ink.main)

    # Choosing where to stop

    def _offer_stops(self, canvas: Canvas, controls: Controls) -> None:
        view, unit = self._view, self._unit
        choices = self.rules.choices(view.climbers[view.seat], view.die)
        for number, girder in enumerate(self._area.girders, 1):
            if (move := f"move {number}") not in choices:
                box = girder._replace(h=25 * unit)
                controls.offer(
                    move, box, label=f"Girder {number}, out of reach", keyboard=False, ring=2
                )
        clear = [move for move, path in choices.items() if path[-1] not in view.barrels]
        first = (clear or [*choices])[0]
        for move, path in choices.items():
            feet = self._area.spots[path[-1]]
            box = Box(feet.x - 25 * unit, feet.y - 70 * unit, 50 * unit, 72 * unit)
            canvas.glow(box.inset(-26 * unit), GOLD, alpha=0.6)
            label = self._label(path[-1])
            pointed = controls.offer(move, box, label=label, default=move == first, ring=12)
            if pointed:
                controls.caption = self._outlook(path[-1])
                self._draw_trail(canvas, path)
            else:
                canvas.rect(box, radius=12, stroke=GOLD, width=2)
            self._draw_stop(canvas, path[-1], box, pointed)

    def _draw_trail(self, canvas: Canvas, path: Path) -> None:
        start = self._view.climbers[self._view.seat]
        for foothold in self._area.trail(start, path)[:-1]:
            at = foothold.shifted(dy=-9 * self._unit)
            canvas.circle(
                at, 7 * self._unit, self.inks[self._view.seat].light, stroke=NIGHT, width=2
            )

    def _draw_stop(self, canvas: Canvas, place: int, box: Box, pointed: bool) -> None:
        if place not in self._view.climbers:  # a ghost would hide the rival who is there
            self.animation.ghost(self._view.seat, place, 0.9 if pointed else 0.55).show(canvas)
        if chance_of_safety(self.rules, self._view, place) < 1:
            canvas.art("donkey-kong/warning", Box.around(box.at(1, 0.06), 26))

    def _outlook(self, place: int) -> str:
        """What there is to weigh about a stop: the way that is left, and what a hit would cost."""
        if place == self._site.princess:
            return "Reach the princess, and win!"
        down = f"knock you down to {self.rules.falls_to(place) or 'the start'}"
        if place in self._view.barrels:
            return f"Pick where to stop. Here the barrel will {down}."
        left = (
            f"Pick where to stop. This one leaves {counted(self._site.steps_left[place], 'step')}"
        )
        safety = chance_of_safety(self.rules, self._view, place)
        if safety == 1:
            return f"{left} to go."
        return f"{left}, but a barrel {'may' if safety else 'will'} {down}."
