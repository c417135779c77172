"""Donkey Kong's table: the dice, whose turn it is, and the choice of where to stop."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.dice import Die, draw_die, throw
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.motion import Script, sound, together, wait
from engine.geometry import Box, Point
from engine.rules.asks import Chance, Decision
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from games.donkey_kong.rules import events
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.odds import chance_of_safety
from games.donkey_kong.rules.places import Path
from games.donkey_kong.rules.state import State
from games.donkey_kong.table.animation import Troupe
from games.donkey_kong.table.board import GOLD, LAMPLIGHT, NIGHT, Scaffold

_OAK = "#eaad58"


class DonkeyKongTable(Table[DonkeyKong, State, events.Event]):
    backdrop = "donkey-kong/backdrop"
    ponder = 0.1  # most turns have no choice to think about

    def __init__(self, sitting: Sitting[DonkeyKong]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._site = self.rules.site
        self._scaffold = Scaffold(sitting.plan, self._site)
        self._unit = self._scaffold.unit

    def show(self, view: State) -> None:
        self._view = view
        self.troupe = Troupe(self._site, self._scaffold, self.inks, self.effects, view)
        self._die = Die(self._scaffold.dice, face=view.die)
        self._barrel_dice: list[Die] = []
        self._contest: dict[int, Die] = {}
        self._lit = not self.troupe.rescued  # whether to point out whose turn it is
        if contest := view.contest:
            faces = dict(zip(contest.seats, contest.dice, strict=False))
            for rank, seat in enumerate(contest.seats):
                across = (rank - (len(contest.seats) - 1) / 2) * 41 * self._unit
                at = self._scaffold.dice.shifted(across, 11 * self._unit)
                self._contest[seat] = Die(at, face=faces.get(seat, 0), colour=self.inks[seat].light)

    def animate(self, event: events.Event, after: State) -> Script:
        troupe = self.troupe
        match event:
            case events.RolledForStart(seat, die):
                yield from throw([self._contest[seat]], [die])
                yield from wait(0.2)
            case events.Tied(seats):
                yield from self._announce("A tie: roll again", seats)
            case events.WonStart(seat):
                yield from self._announce(f"{self.names[seat]} goes first", (seat,))
            case events.Rolled(die=die):
                yield from _toss([self._die], [die])
            case events.Moved(seat, path):
                self._lit = False
                yield from troupe.walk(seat, path)
            case events.Climbed(seat, top):
                yield from troupe.climb(seat, top)
            case events.BarrelsDiced(barrels, dice):
                yield from self._dice_for_barrels(barrels, dice)
            case events.BarrelsRolled(places):
                self._barrel_dice = []
                yield from troupe.roll_barrels(places)
            case events.Thrown():
                yield from troupe.add_barrel()
            case events.Hit():
                yield from troupe.knock_down(event)
            case events.Rescued(seat):
                yield from troupe.rescue(seat)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        canvas = canvas.clipped(STAGE)
        self._scaffold.draw(canvas, mark_rungs=self.rules.climbing)
        climber = self.troupe.climbers[self._view.seat]
        lit = self._lit and not self._view.teetering
        if lit:
            canvas.glow(Box.around(climber.frame.centre, 130 * self._unit), "#ffe9a8", alpha=0.75)
        self.troupe.draw(canvas)
        self._draw_dice(canvas, controls)
        self._draw_badges(canvas, self._view.seat if lit else None)
        if isinstance(controls.ask, Decision):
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
                "Each lit figure is a place where this roll can end. Ladders are quicker, but a "
                "warning sign means that a barrel may get there before your next turn.",
            )
        if self._view.contest:
            return Lesson("start", "Press Space or click the die. The highest roll goes first.")
        if self._view.barrels:
            return Lesson(
                "barrels",
                "Barrels roll towards the start. You may hop past one, but if you ever share its "
                "space you tumble all the way down.",
            )
        if self.rules.climbing:
            return None
        return Lesson(
            "ladders",
            "The small dice show where each roll would take you. One in a gold frame stops at "
            "the foot of a ladder, and you go straight up.",
        )

    # Dice

    def _announce(self, text: str, seats: tuple[int, ...]) -> Script:
        yield from sound("donkey-kong/whistle")
        pulses = (self._contest[seat].pulse(0.5) for seat in seats)
        yield from together(self.effects.banner(text), *pulses)

    def _dice_for_barrels(self, barrels: tuple[int, ...], dice: tuple[int, ...]) -> Script:
        """Each die lands above its barrel, and beside any others of the same space."""
        places = [self._view.barrels[barrel] for barrel in barrels]
        for index, place in enumerate(places):
            count, rank = places.count(place), places[:index].count(place)
            across, up = (rank - (count - 1) / 2) * 30, 80 if count > 2 else 62
            at = self._scaffold.spots[place].shifted(across * self._unit, -up * self._unit)
            self._barrel_dice.append(Die(at, colour=_OAK))
        yield from _toss(self._barrel_dice, dice)
        yield from wait(0.2)

    def _draw_dice(self, canvas: Canvas, controls: Controls) -> None:
        unit = self._unit
        for die in self._barrel_dice:
            die.show(canvas, 27 * unit)
        for seat, die in self._contest.items():
            die.show(canvas, 36 * unit)
            draw_emblem(canvas, self.inks[seat], die.at.shifted(dy=46 * unit), 20 * unit)
            if not die.face:
                canvas.text("?", die.at, 22 * unit, NIGHT, face=Face.BOLD, align="centre")
        if not self._contest:
            self._die.show(canvas, 58 * unit)
        if isinstance(controls.ask, Chance):
            tray = Box.around(self._scaffold.dice, 170 * unit, 70 * unit)
            controls.spot("dice", tray, controls.throw, aside=True, keyboard=False)

    def _foretell_rolls(self, canvas: Canvas) -> None:
        """Beside the number of each space that the next roll can reach, the die that gets there."""
        unit, site = self._unit, self._site
        for face, place in enumerate(
            site.along_girders(self._view.climbers[self._view.seat], 6), 1
        ):
            won = place == site.princess
            spot = self._scaffold.princess if won else self._scaffold.spots[place]
            plate = Box.around(spot.shifted(dy=13 * unit), 54 * unit, 24 * unit)
            lucky = won or place in site.ladder_tops
            colour = GOLD if lucky else LAMPLIGHT
            if lucky:
                canvas.rect(plate.inset(-3 * unit), GOLD, radius=9 * unit)
            canvas.rect(plate, NIGHT, radius=6 * unit)
            draw_die(canvas, Box.around(plate.at(0.23, 0.5), 20 * unit), face, colour)
            label, at = "Win" if won else str(place), plate.at(0.7, 0.5)
            canvas.text(label, at, 13 * unit, colour, face=Face.BOLD, align="centre")

    # Who is who

    def _draw_badges(self, canvas: Canvas, acting: int | None) -> None:
        unit, climbers = self._unit, self.troupe.climbers
        places = self.troupe.climber_places
        for seat, climber in enumerate(climbers):
            if seat == acting or climber.pose == "fall" or self.troupe.rescued:
                continue
            at = climber.crown.shifted(dy=-9 * unit)
            if acting is not None and places[seat] == places[acting]:  # the name tag is in the way
                at = climber.at.shifted(dy=-12 * unit)
                canvas.circle(at, 10 * unit, NIGHT)
            draw_emblem(canvas, self.inks[seat], at, 16 * unit)
        if acting is not None:
            self._draw_name(canvas, acting, climbers[acting].crown)

    def _draw_name(self, canvas: Canvas, seat: int, head: Point) -> None:
        """A tag that points at a head, low enough to leave the numbers above it clear."""
        ink, name = self.inks[seat], self.names[seat]
        width = min(canvas.measure(name, 14, Face.BOLD), 120) + 36
        tag = _tag(canvas, head.shifted(dy=-17), width, ink.light)
        root = Point(head.x, tag.bottom - 1)
        canvas.polygon([root.shifted(-6), root.shifted(6), head.shifted(dy=-1)], ink.light)
        draw_emblem(canvas, ink, Point(tag.x + 14, tag.centre.y), 15)
        canvas.text(name, Point(tag.x + 25, tag.centre.y), 14, LAMPLIGHT, face=Face.BOLD, room=121)

    # Choosing where to stop

    def _offer_stops(self, canvas: Canvas, controls: Controls) -> None:
        view, unit = self._view, self._unit
        choices = self.rules.choices(view.climbers[view.seat], view.die)
        for number, girder in enumerate(self._scaffold.girders, 1):
            if (move := f"move {number}") not in choices:
                controls.offer(move, girder._replace(h=25 * unit), keyboard=False, ring=2)
        clear = [move for move, path in choices.items() if path[-1] not in view.barrels]
        for move, path in choices.items():
            feet = self._scaffold.spots[path[-1]]
            box = Box(feet.x - 25 * unit, feet.y - 70 * unit, 50 * unit, 72 * unit)
            canvas.glow(box.inset(-26 * unit), GOLD, alpha=0.6)
            pointed = controls.offer(move, box, default=[move] == clear[:1], ring=12)
            if pointed:
                self._draw_trail(canvas, path)
            else:
                canvas.rect(box, radius=12, stroke=GOLD, width=2)
            self._draw_stop(canvas, path[-1], box, pointed)

    def _draw_trail(self, canvas: Canvas, path: Path) -> None:
        start = self._view.climbers[self._view.seat]
        for foothold in self._scaffold.trail(start, path)[:-1]:
            at = foothold.shifted(dy=-9 * self._unit)
            canvas.circle(
                at, 7 * self._unit, self.inks[self._view.seat].light, stroke=NIGHT, width=2
            )

    def _draw_stop(self, canvas: Canvas, place: int, box: Box, pointed: bool) -> None:
        self.troupe.ghost(self._view.seat, place, 0.9 if pointed else 0.55).show(canvas)
        safety = chance_of_safety(self.rules, self._view, place)
        if safety < 1:
            canvas.art("donkey-kong/warning", Box.around(box.at(1, 0.06), 26))
        if safety < 1 and pointed:
            risk = "A barrel may hit you here" if safety else "A barrel is on its way here"
            if place in self._view.barrels:
                risk = "This barrel will hit you"
            width = canvas.measure(risk, 14, Face.BOLD) + 22
            tag = _tag(canvas, box.at(0.5, 0).shifted(dy=-26), width, GOLD)
            canvas.text(risk, tag.centre, 14, GOLD, face=Face.BOLD, align="centre")


def _toss(dice: Sequence[Die], faces: Sequence[int]) -> Script:
    """A shorter throw than the usual one, since a game has some hundreds of them."""
    yield from sound("parlour/dice")
    yield from together(*(die.tumble(face, 0.4) for die, face in zip(dice, faces, strict=True)))


def _tag(canvas: Canvas, at: Point, width: float, colour: str) -> Box:
    """An empty label, as near that point as the stage's edges allow."""
    middle = Point(min(max(at.x, width / 2), canvas.box.w - width / 2), max(at.y, 12))
    tag = Box.around(middle, width, 24)
    canvas.rect(tag, NIGHT, radius=12, stroke=colour, width=2)
    return tag
