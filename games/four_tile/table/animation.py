"""Everything of 4 Tile that can move, and how each event moves it."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.motion import Script, ease_in, hump, linear, sound, together, wait
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.table.table import Sitting
from games.four_tile.rules import events
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.layout import Cross
from games.four_tile.rules.state import Phase, State
from games.four_tile.rules.tokens import (
    COLOURS,
    NO_DEAL,
    ONE,
    Deal,
    Tokens,
    colours_in,
    minus,
    plus,
)
from games.four_tile.table.board import DISH, PlayArea
from games.four_tile.table.seats import SeatPanels
from games.four_tile.table.style import GLAZES, OCHRE, token_art


def spread(tokens: Tokens) -> list[int]:
    """The colour of each token, in a row."""
    return [colour for colour, count in enumerate(tokens) for _ in range(count)]


def _gleam(cell: Box, canvas: Canvas, t: float) -> None:
    canvas.shadow(cell, radius=8, blur=10, colour="#fff3c4", alpha=0.8 * hump(t))


class Animation:
    def __init__(
        self, sitting: Sitting[FourTile], area: PlayArea, panels: SeatPanels, effects: Effects
    ) -> None:
        self._area, self._panels = area, panels
        self.token_size = 42 * self._panels.zoom
        self._steady = bool(sitting.rules.target)
        self._layout, self._effects = sitting.rules.layout, effects

    def rest(self, view: State) -> None:
        self.tokens = list(view.tokens)
        self.target = view.target
        self.deal = view.deal
        self.dice = [] if self._steady else self._panels.target_dice(view.target)
        self.die = Die(DISH.centre.shifted(-2, -4), face=view.die)
        self.pawns = [Piece(at) for at in self._area.standpoints(view.pawns)]
        self.steps = dict(enumerate(view.pawns))  # by seat, for the pawns that stand still
        self.cross: Cross | None = None
        if view.phase in (Phase.AIM, Phase.LOSE, Phase.TAKE):
            self.cross = Cross(self._layout.tiles[view.pawns[view.seat]])
        self._panels.tray.clear()

    def act(self, event: events.Event, after: State) -> Script:
        match event:
            case events.TargetSet(target):
                yield from throw(self.dice, target)
                self.target = target
                yield from sound("four-tile/clink")
                yield from wait(0.3)
            case events.Started(seat):
                self.pawns.append(Piece(self._panels.boxes[seat].at(0.11, 0.5)))
                corner = self._area.standpoints(after.pawns)[seat]
                yield from self.pawns[seat].travel(corner, 0.45, arc=60)
                yield from sound("four-tile/tap")
            case events.Drafted(seat, deal):
                yield from self._draft(seat, deal)
            case events.Offered():
                yield from sound("four-tile/offer")
            case events.Demanded(seat):
                yield from sound("four-tile/offer")
                yield from self._draft(seat, after.deal)
            case events.Answered(seat, rival, deal, accepted):
                yield from self._panels.tray.stamp(accepted)
                self.deal = NO_DEAL
                if accepted:
                    yield from self._swap(seat, rival, deal)
            case events.Walked(seat, start, die):
                yield from self._walk(seat, start, die, after)
            case events.Collected(seat, colour):
                yield from self._deliver(self._area.tiles[after.pawns[seat]].centre, seat, colour)
            case events.Struck(seat, cross):
                yield from self._strike(seat, cross)
            case events.Aimed(seat, victim):
                yield from sound("four-tile/sling")
                goal = self._panels.boxes[victim].at(0.6, 0.5)
                yield from self._fly("four-tile/pebble", self.pawns[seat].at, goal, scale=0.4)
                yield from sound("four-tile/tap")
            case events.Broke(seat, tokens):
                yield from self._shatter(seat, tokens)
            case events.Took(seat, victim, colour):
                yield from self._pilfer(seat, victim, colour)

    def _walk(self, seat: int, start: int, die: int, after: State) -> Script:
        yield from sound("parlour/dice")
        yield from self.die.tumble(die, 0.42)
        self.steps.pop(seat)
        stops = [self._area.beside((start + hop) % len(self._area.tiles)) for hop in range(1, die)]
        for stop in (*stops, self._area.standpoints(after.pawns)[seat]):
            yield from self.pawns[seat].travel(stop, 0.1, arc=11, ease=linear)
            yield from sound("four-tile/tap")
        self.steps[seat] = after.pawns[seat]

    def _strike(self, seat: int, cross: Cross) -> Script:
        self.cross, pawn = cross, self.pawns[seat]
        yield from sound(f"four-tile/{'quake' if cross is Cross.QUAKE else 'cross'}")
        tumble = {Cross.FUMBLE: 70, Cross.QUAKE: 0}.get(cross, -15)
        shaken = self.pawns if cross is Cross.QUAKE else []
        yield from together(
            self._effects.ring(pawn.at, OCHRE, reach=150 if shaken else 60),
            self._effects.rise(
                f"{cross.value.capitalize()}!", DISH.at(0.5, -0.08), "#ffe39a", size=30
            ),
            pawn.to(0.5, hump, angle=tumble),
            *(each.to(0.5, lambda t: hump(t * 3 % 1), lift=12) for each in shaken),
        )

    def _draft(self, seat: int, deal: Deal) -> Script:
        """A token that joins the deal hops from its rack to the tray."""
        before = self.deal
        sides = ((seat, before.give, deal.give), (deal.rival, before.want, deal.want))
        for side, (owner, old, new) in enumerate(sides):
            for colour in range(len(COLOURS)):
                if owner is not None and new[colour] > old[colour]:
                    places = self._panels.tray.places(side, sum(new), self.token_size)
                    place = places[sum(new[: colour + 1]) - 1]
                    yield from self._fly(token_art(colour), self._top(owner, colour), place, 0.16)
        self.deal = deal
        yield from sound("four-tile/tap")

    def _swap(self, seat: int, rival: int, deal: Deal) -> Script:
        deliveries = []
        for side, (giver, taker, tokens) in enumerate(
            ((seat, rival, deal.give), (rival, seat, deal.want))
        ):
            self.tokens[giver] = minus(self.tokens[giver], tokens)
            places = self._panels.tray.places(side, sum(tokens), self.token_size)
            deliveries += [
                self._deliver(place, taker, colour)
                for place, colour in zip(places, spread(tokens), strict=True)
            ]
        yield from together(*deliveries, stagger=0.05)

    def _shatter(self, seat: int, tokens: Tokens) -> Script:
        places = [(colour, self._top(seat, colour)) for colour in colours_in(tokens)]
        self.tokens[seat] = minus(self.tokens[seat], tokens)
        if not places:
            return
        yield from sound("four-tile/shatter")
        yield from together(
            *(self._shard(colour, at, piece) for colour, at in places for piece in range(7)),
            *(self._effects.ring(at, GLAZES[colour], reach=30) for colour, at in places),
        )

    def _shard(self, colour: int, at: Point, index: int) -> Script:
        shard = Piece(at, angle=index * 50, scale=0.28 + index % 3 * 0.06)
        landing = at.polar(26 + index * 4, index * 137.5).shifted(dy=24)
        falling = shard.travel(landing, 0.5, arc=20, ease=linear)
        fading = shard.to(0.5, ease_in, alpha=0, angle=shard.angle + 120)
        return self._carry(f"four-tile/shard-{COLOURS[colour]}", shard, falling, fading)

    def _pilfer(self, seat: int, victim: int, colour: int) -> Script:
        bird, prize = Piece(self.pawns[seat].at, scale=1.3), self._top(victim, colour)
        self._effects.flights.add(bird, partial(bird.draw, art="four-tile/bird", w=self.token_size))
        yield from sound("four-tile/magpie")
        yield from bird.travel(prize.shifted(-28, 10), 0.35, arc=40)
        self.tokens[victim] = minus(self.tokens[victim], ONE[colour])
        nest = self._top(seat, colour, more=1).shifted(-28, 10)
        yield from together(self._deliver(prize, seat, colour), bird.travel(nest, 0.3, arc=34))
        yield from bird.travel(nest.shifted(60, -70), 0.2, alpha=0)

    def _deliver(self, start: Point, seat: int, colour: int) -> Script:
        goal = self._top(seat, colour, more=1)
        yield from self._fly(token_art(colour), start, goal, scale=0.8)
        self.tokens[seat] = plus(self.tokens[seat], ONE[colour])
        completed = self.tokens[seat][colour] == self.target[colour]
        yield from sound("four-tile/complete" if completed else "four-tile/clink")
        if completed:
            cell = self._panels.cell(seat, colour)
            yield from self._effects.play(0.22, partial(_gleam, cell))

    def _fly(
        self, art: str, start: Point, goal: Point, seconds: float = 0.3, *, scale: float = 1
    ) -> Script:
        piece = Piece(start, scale=scale)
        return self._carry(art, piece, piece.travel(goal, seconds, arc=seconds * 90))

    def _carry(self, art: str, piece: Piece, *scripts: Script) -> Script:
        paint = partial(piece.draw, art=art, w=self.token_size)
        return self._effects.flights.carry(piece, paint, *scripts)

    def _top(self, seat: int, colour: int, more: int = 0) -> Point:
        """Where a rack's last token of a colour lies, once it has that many more."""
        hollows = self._panels.hollows(seat, colour, self.target)
        return hollows[min(max(self.tokens[seat][colour] + more, 1), len(hollows)) - 1].centre
