"""Everyone on the site, and how they act out each event."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.draw.arranging import centred_row, crowd_of
from engine.draw.canvas import Canvas
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.motion import Script, ease_in, ease_out, overshoot, sound, together, wait
from engine.geometry import Box, Point
from engine.table.table import Sitting
from games.donkey_kong.rules import events
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.places import START, Path
from games.donkey_kong.rules.state import State
from games.donkey_kong.table.board import PlayArea
from games.donkey_kong.table.pieces import (
    APE_SIZE,
    PRINCESS_SIZE,
    Barrel,
    Climber,
    Figure,
    climber_art,
    line_up,
    pile_up,
)
from games.donkey_kong.table.style import NIGHT, OAK

_CRESTFALLEN = 0.84  # the beaten ape's scale


class Animation:
    """It follows the places event by event, since one roll can move the same piece thrice."""

    def __init__(
        self, sitting: Sitting[DonkeyKong], area: PlayArea, effects: Effects, view: State
    ) -> None:
        self._rules = sitting.rules
        self._site = site = sitting.rules.site
        self._area, self._effects, self._names = area, effects, sitting.names
        self._unit = unit = area.unit
        self.climber_places, self._barrel_places = list(view.climbers), list(view.barrels)
        self.climbers = [self._make_climber(seat, ink) for seat, ink in enumerate(sitting.inks)]
        self.barrels = [self._make_barrel(barrel) for barrel in range(len(view.barrels))]
        self._in_reach: list[int] = []  # barrels that are out of sight until the ape throws them
        self.rescued = site.princess in view.climbers
        towards = 1 if area.spots[site.last].x >= area.ape.x else -1
        self.ape = Figure(
            area.ape,
            scale=_CRESTFALLEN if self.rescued else 1,
            art="ape",
            size=(APE_SIZE[0] * unit, APE_SIZE[1] * unit),
            pose="sulk" if self.rescued else "rest",
            facing=towards,
        )
        self.princess = Figure(
            area.reunion if self.rescued else area.princess,
            art="princess",
            size=(PRINCESS_SIZE[0] * unit, PRINCESS_SIZE[1] * unit),
            pose="cheer" if self.rescued else "wait",
            facing=-area.facing(site.last),
        )
        self.lit = not self.rescued  # whether to point out whose turn it is
        self.die = Die(area.dice, face=view.die)
        self.barrel_dice: list[Die] = []
        self.contest: dict[int, Die] = {}
        if contest := view.contest:
            faces = dict(zip(contest.seats, contest.dice, strict=False))
            row = centred_row(area.dice.shifted(dy=11 * unit), len(contest.seats), 41 * unit)
            for seat, at in zip(contest.seats, row, strict=True):
                colour = sitting.inks[seat].light
                self.contest[seat] = Die(at, face=faces.get(seat, 0), colour=colour)

    def act(self, event: events.Event) -> Script:
        match event:
            case events.RolledForStart(seat, die):
                yield from throw([self.contest[seat]], [die])
                yield from wait(0.2)
            case events.Tied(seats):
                yield from self._announce("A tie: roll again", seats)
            case events.WonStart(seat):
                yield from self._announce(f"{self._names[seat]} goes first", (seat,))
            case events.Rolled(die=die):
                yield from _toss([self.die], [die])
            case events.Moved(seat, path):
                self.lit = False
                yield from self._walk(seat, path)
            case events.Climbed(seat, top):
                yield from self._climb(seat, top)
            case events.BarrelsDiced(barrels, dice):
                yield from self._dice_for_barrels(barrels, dice)
            case events.BarrelsRolled(places):
                self.barrel_dice = []
                yield from self._roll_barrels(places)
            case events.Thrown():
                yield from self._add_barrel()
            case events.Hit():
                yield from self._knock_down(event)
            case events.Rescued(seat):
                yield from self._rescue(seat)

    def draw(self, canvas: Canvas) -> None:
        self.ape.show(canvas)
        if self.ape.pose == "lift":
            held = Box.around(self.ape.crown.shifted(dy=2 * self._unit), 86 * self._unit)
            canvas.art("donkey-kong/barrel-side", held)
        self.princess.show(canvas)
        if self.rescued:
            between = self.princess.at.towards(self._area.spots[self._site.princess], 0.6)
            heart = Box.around(between.shifted(dy=-106 * self._unit), 34 * self._unit)
            canvas.art("donkey-kong/heart", heart)
        elif self._has_room_to_cry():
            canvas.still(("help", self.princess.at), lambda: self._cry_for_help(canvas))
        for barrel in sorted(self.barrels, key=lambda each: (-each.at.y, -each.at.x)):
            barrel.show(canvas)
        for climber in sorted(self.climbers, key=lambda each: (each.pose != "stand", each.at.x)):
            climber.show(canvas)

    def ghost(self, seat: int, place: int, alpha: float) -> Climber:
        """The climber as it would look there."""
        ghost = replace(self.climbers[seat], at=self._area.spots[place], scale=1, alpha=alpha)
        self._rest(ghost, place)
        return ghost

    # Dice

    def _announce(self, text: str, seats: tuple[int, ...]) -> Script:
        yield from sound("donkey-kong/whistle")
        pulses = (self.contest[seat].pulse(0.5) for seat in seats)
        yield from together(self._effects.banner(text), *pulses)

    def _dice_for_barrels(self, barrels: tuple[int, ...], dice: tuple[int, ...]) -> Script:
        """Each die lands above its barrel, and beside any others of the same space."""
        places = [self._barrel_places[barrel] for barrel in barrels]
        for index, place in enumerate(places):
            crowd = crowd_of(places, index)
            across, up = crowd.offset * 30, 80 if crowd.size > 2 else 62
            at = self._area.spots[place].shifted(across * self._unit, -up * self._unit)
            self.barrel_dice.append(Die(at, colour=OAK))
        yield from _toss(self.barrel_dice, dice)
        yield from wait(0.4)

    # Climbers and barrels

    def _walk(self, seat: int, path: Path) -> Script:
        climber, site = self.climbers[seat], self._site
        for here, there in pairwise((self.climber_places[seat], *path)):
            if there == site.princess:
                making_way = self.princess.travel(self._area.reunion, 0.2, arc=10 * self._unit)
                yield from together(climber.hop(self._area.spots[there]), making_way)
            elif site.is_rung(here) or site.is_rung(there):
                yield from climber.climb(self._area.spots[there], 2)
            else:
                for foothold in self._area.steps(here, there):
                    yield from climber.hop(foothold)
        yield from self._arrive(seat, path[-1])

    def _climb(self, seat: int, top: int) -> Script:
        yield from self.climbers[seat].climb(self._area.spots[top], 6)
        yield from sound("donkey-kong/ladder")
        yield from self._arrive(seat, top)

    def _roll_barrels(self, places: Sequence[int]) -> Script:
        before, self._barrel_places = self._barrel_places, list(places)
        self._in_reach = [barrel for barrel, place in enumerate(places) if place == self._site.last]
        yield from sound("donkey-kong/rumble")
        yield from together(*(self._roll(barrel, place) for barrel, place in enumerate(before)))
        hit_is_due = set(places) & set(self.climber_places) - {self._site.last}
        if self._in_reach and not hit_is_due:  # or else the hit comes first, and he throws after it
            yield from self._throw()

    def _add_barrel(self) -> Script:
        self._barrel_places.append(self._site.last)
        self.barrels.append(Barrel(self.ape.at, alpha=0, size=42 * self._unit))
        self._in_reach.append(len(self.barrels) - 1)
        yield from self._throw()

    def _knock_down(self, hit: events.Hit) -> Script:
        at = self._area.spots[hit.place].shifted(dy=-30 * self._unit)
        landing = self._rules.falls_to(hit.place)
        for seat in hit.seats:
            self.climber_places[seat], self.climbers[seat].pose = landing, "fall"
        for barrel in hit.barrels:
            self._barrel_places[barrel] = self._site.last
        self._in_reach += hit.barrels
        yield from sound("donkey-kong/crash")
        smashes = (self.barrels[barrel].to(0.25, alpha=0) for barrel in hit.barrels)
        yield from together(self._effects.play(0.28, lambda c, t: self._crash(c, at, t)), *smashes)
        falls = together(*map(self._fall, hit.seats), stagger=0.12)
        yield from together(falls, self._gloat(), self._close_ranks(hit.seats))

    def _rescue(self, seat: int) -> Script:
        climber = self.climbers[seat]
        self.rescued, self.ape.pose, self.princess.pose = True, "sulk", "cheer"
        yield from sound("donkey-kong/rescue")
        yield from together(
            self._effects.play(1.3, self._hearts),
            self.ape.to(0.6, scale=_CRESTFALLEN),
            *(self._jump_for_joy(figure) for figure in (climber, self.princess)),
            stagger=0.1,
        )

    # Where everyone rests

    def _make_climber(self, seat: int, ink: Ink) -> Climber:
        at, scale = self._stand(seat)
        size = 56 * self._unit, 70 * self._unit
        climber = Climber(at, scale=scale, art=climber_art(ink), size=size, pose="", ink=ink)
        self._rest(climber, self.climber_places[seat])
        return climber

    def _make_barrel(self, barrel: int) -> Barrel:
        at, scale = self._lie(barrel)
        return Barrel(at, scale=scale, size=42 * self._unit)

    def _rest(self, climber: Climber, place: int) -> None:
        climber.facing = self._area.facing(place)
        climber.pose = "climb" if self._site.is_rung(place) else "stand"
        if place == self._site.princess:
            climber.pose = "cheer"

    def _stand(self, seat: int) -> tuple[Point, float]:
        place = self.climber_places[seat]
        aside, scale = line_up(self.climber_places, seat, roomy=place == START)
        return self._area.spots[place].shifted(aside * self._unit), scale

    def _lie(self, barrel: int) -> tuple[Point, float]:
        (dx, dy), scale = pile_up(self._barrel_places, barrel)
        spot = self._area.spots[self._barrel_places[barrel]]
        return spot.shifted(dx * self._unit, dy * self._unit), scale

    # Parts of the scripts

    def _arrive(self, seat: int, place: int) -> Script:
        self.climber_places[seat] = place
        self._rest(self.climbers[seat], place)
        yield from self._close_ranks()

    def _close_ranks(self, falling: Sequence[int] = ()) -> Script:
        """Everyone shuffles along to make room for a newcomer, or to fill a gap."""
        shuffles: list[Script] = []
        for seat, climber in enumerate(self.climbers):
            at, scale = self._stand(seat)
            if seat not in falling and (at, scale) != (climber.at, climber.scale):
                shuffles.append(climber.travel(at, 0.12, scale=scale))
        yield from together(*shuffles)

    def _roll(self, index: int, start: int) -> Script:
        barrel, area, end = self.barrels[index], self._area, self._barrel_places[index]
        way = self._rules.rolling_on[start]
        if way[-1] != end:
            way = self._rules.tipping_over[start]
        for here, there in pairwise((start, *way)):
            if there == self._site.last:
                off = barrel.at.shifted(-area.facing(here) * 45 * self._unit, 40 * self._unit)
                yield from together(barrel.roll(off, 0.2, arc=16), barrel.to(0.2, ease_in, alpha=0))
                return
            *landings, spot = area.steps(here, there)
            for landing in landings:
                yield from barrel.roll(landing, 0.14, arc=22 * self._unit)
            at, scale = self._lie(index) if there == end else (spot, 1)
            seconds = 0.14 if landings or len(way) > 1 else 0.2
            yield from barrel.roll(at, seconds, scale=scale, arc=20 * len(landings))

    def _throw(self) -> Script:
        """The ape winds up, and hurls the barrels in his reach onto the last space."""
        ape, barrels, self._in_reach = self.ape, self._in_reach, []
        ape.pose, self.princess.pose = "lift", "wave"
        yield from sound("donkey-kong/grunt")
        yield from ape.to(0.2, ease_out, lift=8 * self._unit)
        ape.pose = "throw"
        yield from together(ape.to(0.12, lift=0), *map(self._fly, barrels), stagger=0.04)
        ape.pose, self.princess.pose = "rest", "wait"
        rests = [self._lie(index) for index in range(len(self.barrels))]
        for barrel, (at, scale) in zip(self.barrels, rests, strict=True):
            if (at, scale) != (barrel.at, barrel.scale):
                yield from barrel.travel(at, 0.08, scale=scale)

    def _fly(self, index: int) -> Script:
        barrel, (at, scale) = self.barrels[index], self._lie(index)
        barrel.at = self.ape.crown.shifted(self.ape.facing * 50 * self._unit, 34 * self._unit)
        barrel.alpha, barrel.scale = 1, 1.3
        yield from barrel.roll(at, 0.3, scale=scale, arc=62 * self._unit)
        yield from sound("donkey-kong/thud")
        puff = self._effects.play(0.14, lambda canvas, t: self._dust(canvas, at, t))
        yield from together(puff, barrel.travel(at, 0.12, arc=7 * self._unit))

    def _fall(self, seat: int) -> Script:
        climber = self.climbers[seat]
        at, climber.scale = self._stand(seat)
        yield from climber.tumble(self._area.floors_between(climber.at, at), at)
        yield from self._effects.play(0.35, lambda canvas, t: self._daze(canvas, climber.crown, t))
        self._rest(climber, self.climber_places[seat])

    def _gloat(self) -> Script:
        yield from sound("donkey-kong/drum")
        yield from self.ape.mime(("drum", "drum-again") * 3, 0.1)
        yield from self._throw()

    def _jump_for_joy(self, figure: Figure) -> Script:
        for _jump in range(3):
            yield from figure.travel(figure.at, 0.3, arc=20 * self._unit)
            yield from wait(0.06)

    def _has_room_to_cry(self) -> bool:
        gap = min(climber.at.distance(self.princess.at) for climber in self.climbers)
        return gap > 130 * self._unit and self._barrel_places.count(self._site.last) <= 2

    def _cry_for_help(self, canvas: Canvas) -> None:
        unit, side = self._unit, self.princess.facing
        at = self.princess.crown.shifted(side * 50 * unit, -12 * unit)
        bubble = Box.around(at, 72 * unit, 48 * unit)
        canvas.art("donkey-kong/bubble", bubble, scale=(side, 1))
        canvas.text("Help!", bubble.at(0.5, 0.4), 18 * unit, NIGHT, face=Face.TITLE, align="centre")

    # Flourishes, each painted as t runs from 0 to 1

    def _crash(self, canvas: Canvas, at: Point, t: float) -> None:
        box = Box.around(at.shifted(dy=12 * self._unit), 84 * self._unit)
        canvas.art("donkey-kong/crash", box, scale=overshoot(t), alpha=3 * (1 - t))

    def _dust(self, canvas: Canvas, at: Point, t: float) -> None:
        box = Box.around(at.shifted(dy=-9 * self._unit), 64 * self._unit)
        canvas.art("donkey-kong/dust", box, scale=0.7 + t / 2, alpha=1 - t)

    def _daze(self, canvas: Canvas, head: Point, t: float) -> None:
        for star in range(3):
            x, y = Point(0, 0).polar(20 * self._unit, 120 * star + 400 * t)
            canvas.art("donkey-kong/star", Box.around(head.shifted(x, y / 3), 15 * self._unit))

    def _hearts(self, canvas: Canvas, t: float) -> None:
        for heart in range(7):
            reach = (70 + 26 * (heart % 3)) * self._unit * ease_out(t)
            at = self.princess.crown.polar(reach, -150 + 24 * heart)
            canvas.art("donkey-kong/heart", Box.around(at, 22 * self._unit), alpha=2 * (1 - t))


def _toss(dice: Sequence[Die], faces: Sequence[int]) -> Script:
    """A shorter throw than the usual one, since a game has some hundreds of them."""
    yield from sound("parlour/dice")
    yield from together(*(die.tumble(face, 0.4) for die, face in zip(dice, faces, strict=True)))
