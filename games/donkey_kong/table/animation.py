"""Everyone on the site, and how they act out each event."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.draw.canvas import Canvas
from engine.draw.effects import Effects
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.motion import Script, ease_in, ease_out, overshoot, sound, together, wait
from engine.geometry import Box, Point
from games.donkey_kong.rules.events import Hit
from games.donkey_kong.rules.places import START, Path, Site
from games.donkey_kong.rules.state import State
from games.donkey_kong.table.board import NIGHT, Scaffold
from games.donkey_kong.table.pieces import Barrel, Climber, Figure, line_up, pile_up

_CRESTFALLEN = 0.84  # the beaten ape's scale


class Troupe:
    """It follows the places event by event, since one roll can move the same piece thrice."""

    def __init__(
        self, site: Site, scaffold: Scaffold, inks: Sequence[Ink], effects: Effects, view: State
    ) -> None:
        self._site, self._scaffold, self._effects = site, scaffold, effects
        self._unit = unit = scaffold.unit
        self.climber_places, self._barrel_places = list(view.climbers), list(view.barrels)
        self.climbers = [self._make_climber(seat, ink) for seat, ink in enumerate(inks)]
        self.barrels = [self._make_barrel(barrel) for barrel in range(len(view.barrels))]
        self._in_reach: list[int] = []  # barrels that are out of sight until the ape throws them
        self.rescued = site.princess in view.climbers
        towards = 1 if scaffold.spots[site.last].x >= scaffold.ape.x else -1
        self.ape = Figure(
            scaffold.ape,
            scale=_CRESTFALLEN if self.rescued else 1,
            art="ape",
            size=(216 * unit, 224 * unit),
            pose="sulk" if self.rescued else "rest",
            facing=towards,
        )
        self.princess = Figure(
            scaffold.reunion if self.rescued else scaffold.princess,
            art="princess",
            size=(62 * unit, 86 * unit),
            pose="cheer" if self.rescued else "wait",
            facing=-scaffold.facing(site.last),
        )

    def draw(self, canvas: Canvas) -> None:
        self.ape.show(canvas)
        if self.ape.pose == "lift":
            held = Box.around(self.ape.crown.shifted(dy=2 * self._unit), 86 * self._unit)
            canvas.art("donkey-kong/barrel-side", held)
        self.princess.show(canvas)
        if self.rescued:
            between = self.princess.at.towards(self._scaffold.spots[self._site.princess], 0.6)
            heart = Box.around(between.shifted(dy=-106 * self._unit), 34 * self._unit)
            canvas.art("donkey-kong/heart", heart)
        elif all(each.at.distance(self.princess.at) > 130 * self._unit for each in self.climbers):
            canvas.still(("help", self.princess.at), lambda: self._cry_for_help(canvas))
        for barrel in sorted(self.barrels, key=lambda each: (-each.at.y, -each.at.x)):
            barrel.show(canvas)
        for climber in sorted(self.climbers, key=lambda each: (each.pose != "stand", each.at.x)):
            climber.show(canvas)

    def ghost(self, seat: int, place: int, alpha: float) -> Climber:
        """The climber as it would look there."""
        ghost = replace(self.climbers[seat], at=self._scaffold.spots[place], scale=1, alpha=alpha)
        self._rest(ghost, place)
        return ghost

    def walk(self, seat: int, path: Path) -> Script:
        climber, site = self.climbers[seat], self._site
        for here, there in pairwise((self.climber_places[seat], *path)):
            if there == site.princess:
                making_way = self.princess.travel(self._scaffold.reunion, 0.2, arc=10 * self._unit)
                yield from together(climber.hop(self._scaffold.spots[there]), making_way)
            elif site.is_rung(here) or site.is_rung(there):
                yield from climber.climb(self._scaffold.spots[there], 2)
            else:
                for foothold in self._scaffold.steps(here, there):
                    yield from climber.hop(foothold)
        yield from self._arrive(seat, path[-1])

    def climb(self, seat: int, top: int) -> Script:
        yield from self.climbers[seat].climb(self._scaffold.spots[top], 6)
        yield from sound("donkey-kong/ladder")
        yield from self._arrive(seat, top)

    def roll_barrels(self, places: Sequence[int]) -> Script:
        before, self._barrel_places = self._barrel_places, list(places)
        self._in_reach = [barrel for barrel, place in enumerate(before) if place == START + 1]
        yield from sound("donkey-kong/rumble")
        yield from together(*(self._roll(barrel, place) for barrel, place in enumerate(before)))
        hit_is_due = set(places) & set(self.climber_places) - {self._site.last}
        if self._in_reach and not hit_is_due:  # or else the hit comes first, and he throws after it
            yield from self._throw()

    def add_barrel(self) -> Script:
        self._barrel_places.append(self._site.last)
        self.barrels.append(Barrel(self.ape.at, alpha=0, size=42 * self._unit))
        self._in_reach.append(len(self.barrels) - 1)
        yield from self._throw()

    def knock_down(self, hit: Hit) -> Script:
        at = self._scaffold.spots[hit.place].shifted(dy=-30 * self._unit)
        for seat in hit.seats:
            self.climber_places[seat], self.climbers[seat].pose = START, "fall"
        for barrel in hit.barrels:
            self._barrel_places[barrel] = self._site.last
        self._in_reach += hit.barrels
        yield from sound("donkey-kong/crash")
        smashes = (self.barrels[barrel].to(0.25, alpha=0) for barrel in hit.barrels)
        yield from together(self._effects.play(0.28, lambda c, t: self._crash(c, at, t)), *smashes)
        falls = together(*map(self._fall, hit.seats), stagger=0.12)
        yield from together(falls, self._gloat(), self._close_ranks(hit.seats))

    def rescue(self, seat: int) -> Script:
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
        climber = Climber(at, scale=scale, art=f"climber-{seat + 1}", size=size, pose="", ink=ink)
        self._rest(climber, self.climber_places[seat])
        return climber

    def _make_barrel(self, barrel: int) -> Barrel:
        at, scale = self._lie(barrel)
        return Barrel(at, scale=scale, size=42 * self._unit)

    def _rest(self, climber: Climber, place: int) -> None:
        climber.facing = self._scaffold.facing(place)
        climber.pose = "climb" if self._site.is_rung(place) else "stand"
        if place == self._site.princess:
            climber.pose = "cheer"

    def _stand(self, seat: int) -> tuple[Point, float]:
        place = self.climber_places[seat]
        aside, scale = line_up(self.climber_places, seat, roomy=place == START)
        return self._scaffold.spots[place].shifted(aside * self._unit), scale

    def _lie(self, barrel: int) -> tuple[Point, float]:
        (dx, dy), scale = pile_up(self._barrel_places, barrel)
        spot = self._scaffold.spots[self._barrel_places[barrel]]
        return spot.shifted(dx * self._unit, dy * self._unit), scale

    # Parts of the acts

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
                shuffles += [climber.travel(at, 0.12), climber.to(0.12, scale=scale)]
        yield from together(*shuffles)

    def _roll(self, index: int, start: int) -> Script:
        barrel, scaffold = self.barrels[index], self._scaffold
        if start == START + 1:
            off = barrel.at.shifted(-scaffold.facing(start) * 45 * self._unit, 40 * self._unit)
            yield from together(barrel.roll(off, 0.2, arc=16), barrel.to(0.2, ease_in, alpha=0))
            return
        *landings, _ = scaffold.steps(start, self._barrel_places[index])
        for landing in landings:
            yield from barrel.roll(landing, 0.14, arc=22 * self._unit)
        at, scale = self._lie(index)
        yield from barrel.roll(at, 0.14 if landings else 0.2, scale=scale, arc=20 * len(landings))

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
                yield from together(barrel.travel(at, 0.08), barrel.to(0.08, scale=scale))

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
        yield from climber.tumble(self._scaffold.floors_below(climber.at), at)
        yield from self._effects.play(0.35, lambda canvas, t: self._daze(canvas, climber.crown, t))
        self._rest(climber, START)

    def _gloat(self) -> Script:
        yield from sound("donkey-kong/drum")
        yield from self.ape.mime(("drum", "drum-again") * 3, 0.1)
        yield from self._throw()

    def _jump_for_joy(self, figure: Figure) -> Script:
        for _jump in range(3):
            yield from figure.travel(figure.at, 0.3, arc=20 * self._unit)
            yield from wait(0.06)

    def _cry_for_help(self, canvas: Canvas) -> None:
        unit = self._unit
        bubble = Box.around(
            self.princess.crown.shifted(50 * unit, -12 * unit), 72 * unit, 48 * unit
        )
        canvas.art("donkey-kong/bubble", bubble)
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
