"""The board as the rules see it, drawn over the map: spaces, zones, tracks, links and markers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.boards.board import Board, Link, Marker, Space, Thing, Track, Zone
from engine.boards.vocabulary import Kind, Vocabulary
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.wording import counted
from engine.workshop.colours import LESSER_LINK, PLAIN, TRACK_COLOURS, type_colours

_REACH = 9  # how near the pointer must come to a line or a marker
_LEGIBLE = 19  # a smaller space has no room for a number


def shape_of(thing: Thing) -> tuple[object, ...]:
    """Equal for a thing in two saves, unless it was moved, reshaped or given another type."""
    match thing:
        case Space():
            return thing.type, thing.box
        case Track() | Link():
            return thing.type, *sorted(thing.points)
        case Zone():
            return thing.type, *thing.outline
    return thing.type, thing.place.at


def describe(board: Board, thing: Thing) -> str:
    """What the rules make of one thing, and where to find it in Tiled."""
    facts = _settings(thing)
    match thing:
        case Space():
            facts += [
                f"step {track.spaces.index(thing) + track.counts_from} "
                f"of {_track_name(board, track)}"
                for track in board.tracks
                if thing in track.spaces
            ]
        case Track() | Zone():
            facts.append(counted(len(thing.spaces), "space"))
        case Link():
            facts.append(span(board, thing))
    told = ", ".join(facts)
    where = f"In {thing.place}."
    return f"{told[0].upper()}{told[1:]}. {where}" if told else where


def _settings(thing: Thing) -> list[str]:
    """A switch is told by its name alone, and only while it is on."""
    told = ((k, v) for k, v in thing.properties.items() if v != "" and v is not False)
    return [name if value is True else f"{name} {value}" for name, value in told]


def _track_name(board: Board, track: Track) -> str:
    """A new track has no name, so it is told from its fellows by its properties or its number."""
    if track.name or len(board.tracks_of(track.type)) == 1:
        return track.name or f"the {track.type}"
    return f"the {track.type} ({', '.join(_settings(track)) or track.place.item})"


def span(board: Board, link: Link) -> str:
    return f"from {_name_at(board, link.start)} to {_name_at(board, link.end)}"


def _name_at(board: Board, point: Point) -> str:
    marker = board.marker_near(point, *{marker.type for marker in board.markers})
    return marker.name if marker and marker.name else f"({board.describe(point)})"


def held_box(box: Box, room: Box) -> Box:
    """A shape costs by the area that it spans, and a slip may drag one far off the map."""
    near, far = room.nearest(box.at(0, 0)), room.nearest(box.at(1, 1))
    return Box(*near, far.x - near.x, far.y - near.y)


class Overlay:
    def __init__(self, view: BoardView, words: Vocabulary, room: Box) -> None:
        self._room = room
        self._spaces = [held_box(box, room) for box in view.spaces]
        self._colours = type_colours(words)
        self._two_way = {word.type for word in words if word.two_way}
        self._tagged = {word.type for word in words if word.tagged}
        # Tracks that are all of one type are told apart by colour, which the legend has no use for.
        self._tracks_by_type = sum(word.kind is Kind.TRACK for word in words) > 1
        self.view = view
        self.things = view.board.things

    def draw(self, canvas: Canvas, things: Iterable[Thing], colour: str | None = None) -> None:
        """Each in the colour of its type, unless one is given."""
        tracks, tagged, badges = [], [], Counter[Point]()
        for thing in things:
            own = self._colours[thing.type]
            match thing:
                case Space():
                    self._draw_space(canvas, thing, colour or own)
                    tagged += [thing] * (thing.type in self._tagged)
                case Zone():
                    self._draw_zone(canvas, thing, colour or own)
                case Track():
                    nth = self.view.board.tracks.index(thing) % len(TRACK_COLOURS)
                    shade = own if self._tracks_by_type else TRACK_COLOURS[nth]
                    tracks.append((thing, colour or shade))
                    _cased_line(canvas, self._path(thing), colour or shade, 2.5)
                case Link():
                    self._draw_link(canvas, thing, colour or own)
                case Marker():
                    self._draw_marker(canvas, thing, colour or own)
        for track, shade in tracks:
            self._draw_steps(canvas, track, shade, badges)
        for space in tagged:
            self._draw_tag(canvas, space)

    def thing_at(self, point: Point, things: Sequence[Thing]) -> Thing | None:
        """A marker or link near the point, or else the space under it, or else any other line."""

        def near(thing: Thing) -> bool:
            if isinstance(thing, Space):
                return self._spaces[thing.index].holds(point)
            return _nearest(self._path(thing), point).distance(point) <= _REACH

        kinds = (Marker, Link, Space, Track, Zone)
        return next((t for kind in kinds for t in things if isinstance(t, kind) and near(t)), None)

    def _path(self, thing: Thing) -> list[Point]:
        points: Sequence[Point] = ()
        match thing:
            case Track():
                points = (*thing.points, *thing.points[: thing.closed])
            case Link():
                points = thing.points
            case Zone():
                points = *thing.outline, thing.outline[0]
            case Marker():
                points = thing.at, thing.at
        return [self._room.nearest(self.view.point(point)) for point in points]

    def _draw_space(self, canvas: Canvas, space: Space, colour: str) -> None:
        box = self._spaces[space.index].inset(1.5)
        if colour != PLAIN:
            canvas.rect(box, colour, radius=4, alpha=0.3)
            canvas.rect(box, radius=4, stroke=colour, width=2)
        else:
            canvas.rect(box, radius=4, stroke=PLAIN, width=1.2, alpha=0.6)

    def _draw_tag(self, canvas: Canvas, space: Space) -> None:
        box = self._spaces[space.index]
        words = ", ".join(each for each in _settings(space) if not each.endswith(" 0"))
        if words and min(box.w, box.h) >= 2 * _LEGIBLE:
            at, room = box.centre.shifted(dy=19), box.w * 1.15
            canvas.text(
                words,
                at,
                12,
                theme.CREAM,
                face=Face.BOLD,
                align="centre",
                room=room,
                outline=theme.NIGHT,
            )

    def _draw_zone(self, canvas: Canvas, zone: Zone, colour: str) -> None:
        for space in zone.spaces:
            canvas.rect(self._spaces[space.index].inset(1.5), colour, radius=4, alpha=0.14)
        canvas.line(self._path(zone), theme.NIGHT, 3.5, alpha=0.7)
        canvas.line(self._path(zone), colour, 2, dash=6)

    def _draw_link(self, canvas: Canvas, link: Link, colour: str) -> None:
        path = self._path(link)
        if colour == LESSER_LINK:
            canvas.line(path, colour, 1.3, dash=5, alpha=0.85)
            return
        _cased_line(canvas, path, colour, 2.5)
        for end in (path[0], path[-1]):
            canvas.circle(end, 5, colour, stroke=theme.NIGHT, width=1.5)
        if link.type in self._two_way:
            return
        # The arrow is on the way, since a step's number or a marker may cover the end.
        a, b = max(pairwise(path), key=lambda leg: leg[0].distance(leg[1]))
        head = [a.towards(b, 0.5).polar(8, a.bearing(b) + turn) for turn in (0, 130, 230)]
        canvas.polygon(head, colour, stroke=theme.NIGHT, width=1.2)

    def _draw_marker(self, canvas: Canvas, marker: Marker, colour: str) -> None:
        at, frame = self.view.point(marker.at), self.view.frame
        canvas.polygon([at.polar(9, 90 * n) for n in range(4)], colour, stroke=theme.NIGHT, width=2)
        label = marker.name or marker.type
        half = min(canvas.measure(label, 13, Face.BOLD), 140) / 2 + 2
        x = min(max(at.x, frame.x + half), frame.right - half)
        place = Point(x, at.y + (18 if at.y < frame.bottom - 28 else -18))
        canvas.text(
            label, place, 13, colour, face=Face.BOLD, align="centre", room=140, outline=theme.NIGHT
        )

    def _draw_steps(self, canvas: Canvas, track: Track, colour: str, taken: Counter[Point]) -> None:
        """Each space's number, on the line. Tracks that share a spot stand side by side."""
        path = self._path(track)
        for step, space in enumerate(track.spaces, track.counts_from):
            box, first = self._spaces[space.index], step == track.counts_from
            if min(box.w, box.h) < _LEGIBLE and not first and step % 10:
                continue
            near = _nearest(path, box.centre) if len(path) < 500 else box.centre
            spot = Point(round(near.x / 12), round(near.y / 12))
            at = near.shifted(17 * taken[spot], 9 * taken[spot])
            taken[spot] += 1
            fill, ink = (colour, theme.NIGHT) if first else (theme.NIGHT, colour)
            canvas.rect(Box.around(at, 25 + 6 * (step > 99), 20), fill, radius=10, stroke=colour)
            canvas.text(str(step), at, 13, ink, face=Face.BOLD, align="centre", room=26)


def _cased_line(canvas: Canvas, path: list[Point], colour: str, width: float) -> None:
    """With a dark edge, so that it shows on any board."""
    canvas.line(path, theme.NIGHT, width + 2.5, alpha=0.8)
    canvas.line(path, colour, width)


def _nearest(path: Sequence[Point], point: Point) -> Point:
    def on(a: Point, b: Point) -> Point:
        dx, dy = b.x - a.x, b.y - a.y
        share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy or 1)
        return a.towards(b, min(max(share, 0), 1))

    return min((on(a, b) for a, b in pairwise(path)), key=point.distance)
