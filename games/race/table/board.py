"""The course on the stage: its spaces, numbers and badges, over whatever art the map has."""

from itertools import pairwise

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.geometry import Box, Point
from engine.wording import one_line
from games.race.rules.course import START, Course
from games.race.rules.layout import spaces_of
from games.race.table import style
from games.race.table.badges import badges_of, draw_badge
from games.race.table.jumps import draw_ladder, draw_slide, slide_curve
from games.race.table.style import NIGHT, PAPER

_SIZES = (14, 76)  # the least and the most that a space counts as, for what is drawn on it


class PlayArea:
    """`boxes[place]` is a space, and `unit` is the side of a usual one."""

    def __init__(self, plan: Plan, course: Course) -> None:
        self._view = view = BoardView(plan, style.BOARD_ROOM)
        self._course, self._spaces = course, spaces_of(plan.board)
        self.frame = view.frame
        self.boxes = [view.box(space.box) for space in self._spaces]
        sides = sorted(min(box.w, box.h) for box in self.boxes)
        self.unit = min(max(sides[len(sides) // 2], _SIZES[0]), _SIZES[1])
        self._type_size = min(max(self.unit * 0.27, 13), self.unit * 0.45)
        self.jumps: dict[int, list[Point]] = {}  # the line that a token follows from each place
        for link in plan.board.links_of("jump"):
            space = plan.board.space_at(link.start)
            place = next(p for p, each in enumerate(self._spaces) if each is space)
            start, end = view.point(link.start), view.point(link.end)
            ladder = self._is_ladder(place)
            self.jumps[place] = [start, end] if ladder else slide_curve(start, end, self.unit)

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.frame.inset(-5).shifted(2, 4), radius=8, blur=10, alpha=0.6)
        canvas.rect(self.frame.inset(-5), style.WOOD_DARK, radius=8, stroke=style.WOOD, width=1.5)
        canvas.rect(self.frame, "#9ccb86", shade=0.14)
        self._view.draw(canvas)
        whole = Box(0, 0, style.TRAY.x, style.TRAY.bottom + style.TRAY.y)
        canvas.compose(("course", self._view.key), whole, self._draw_course)

    def standing_room(self, place: int) -> Box:
        """The part of a space where tokens stand, clear of its name."""
        box = self.boxes[place]
        return box._replace(h=box.h - self._type_size * bool(self._name(place)) * 0.8)

    def _is_ladder(self, place: int) -> bool:
        end = self._course.spaces[place].jump
        return end is not None and self._course.is_ladder(place, end)

    def _draw_course(self, canvas: Canvas) -> None:
        bare = [place for place, space in enumerate(self._spaces) if space.shape != "tile"]
        self._draw_road(canvas, set(bare))
        for place in bare:
            self._draw_space(canvas, place)
        self._draw_signposts(canvas)
        for n, place in enumerate(sorted(self.jumps, key=self._is_ladder)):
            if self._is_ladder(place):
                draw_ladder(canvas, self.jumps[place][0], self.jumps[place][-1], self.unit)
            else:
                colour = style.SLIDES[n % len(style.SLIDES)]
                draw_slide(canvas, self.jumps[place], self.unit, colour)
        for place in range(len(self.boxes)):
            self._draw_markings(canvas, place)

    def _draw_road(self, canvas: Canvas, bare: set[int]) -> None:
        steps = [
            [self._core(place, following), self._core(following, place)]
            for place in sorted(bare)
            for following in self._course.ahead[place]
            if following in bare
        ]
        for colour, width in ((style.ROAD_EDGE, 0.5), (style.ROAD, 0.42)):
            for step in steps:
                canvas.line(step, colour, self.unit * width)

    def _core(self, place: int, towards: int) -> Point:
        """Where the road meets a space: in its middle, or in a large one squarely from the side."""
        box = self.boxes[place]
        core = box.inset(min(self.unit * 0.6, box.w / 2), min(self.unit * 0.6, box.h / 2))
        return core.nearest(self.boxes[towards].centre)

    def _draw_space(self, canvas: Canvas, place: int) -> None:
        box, unit, fill = self.boxes[place], self.unit, self._colour(place)
        box = box.inset(min(unit, box.w, box.h) * 0.04)
        square = self._spaces[place].shape == "rectangle"
        radius = unit * 0.18 if square else min(box.w, box.h) / 2
        canvas.rect(box.shifted(dy=unit * 0.05), mix(fill, NIGHT, 0.55), radius=radius)
        edge = mix(fill, NIGHT, 0.35)
        canvas.rect(box, fill, radius=radius, stroke=edge, width=1.2, shade=0.07)

    def _colour(self, place: int) -> str:
        space = self._course.spaces[place]
        if place in (START, self._course.finish):
            return style.START_SPACE if place == START else style.FINISH_SPACE
        if space.move < 0 or space.miss or (space.jump is not None and not self._is_ladder(place)):
            return style.UNLUCKY
        if space.move or space.repeat or space.again or space.jump is not None:
            return style.LUCKY
        if space.card or space.safe:
            return style.CARD_SPACE if space.card else style.SAFE_SPACE
        return style.PLAIN_SPACES[place % 2]

    def _draw_signposts(self, canvas: Canvas) -> None:
        """An arrowhead on each way out of the start and of a fork, and into a join."""
        steps = {(START, 1)}
        for branch in self._course.branches:
            first, *more = pairwise((branch.fork, *branch.places, branch.join))
            steps |= {first, *more[-1:], (branch.fork, branch.fork + 1)}
        for place, following in sorted(steps):
            here, there = self.boxes[place], self.boxes[following]
            at = here.nearest(there.centre).towards(there.nearest(here.centre), 0.5)
            bearing = here.centre.bearing(there.centre)
            head = [at.polar(self.unit * 0.15, bearing + turn) for turn in (0, 125, -125)]
            canvas.polygon(head, NIGHT, stroke=PAPER, width=1.5)

    def _draw_markings(self, canvas: Canvas, place: int) -> None:
        box, unit, at_an_end = self.boxes[place], self.unit, place in (START, self._course.finish)
        name, size = self._name(place), self._type_size
        if at_an_end:
            art = Box.around(box.at(0.5, 0.42), min(box.w, box.h, unit * 1.6) * 0.6)
            canvas.art("race/start" if place == START else "race/finish", art)
        else:
            rounded = self._spaces[place].shape in ("ellipse", "capsule")
            number, inset = self._course.names[place], size * (0.75 if rounded else 0.68)
            at = box.at(0.5, 0).shifted(dy=inset)
            if not rounded:
                at = Point(box.x + unit * 0.12 + canvas.measure(number, size, Face.BOLD) / 2, at.y)
            at = at.shifted(dy=unit * 0.06)
            canvas.text(number, at, size, NIGHT, face=Face.BOLD, align="centre", outline=PAPER)
        badges = badges_of(self._course.spaces[place])
        side = min(unit * (0.5 if name else 0.58), box.w * 0.95 / max(len(badges), 1))
        for n, badge in enumerate(badges):
            at = box.at(0.5, 0.56 if name else 0.63).shifted((n - (len(badges) - 1) / 2) * side)
            draw_badge(canvas, badge, Box.around(at, side))
        self.draw_name(canvas, place)

    def _name(self, place: int) -> str:
        usual = self._course.names[place].capitalize() * (place in (START, self._course.finish))
        return one_line(self._spaces[place].name) or usual

    def draw_name(self, canvas: Canvas, place: int) -> None:
        if not (name := self._name(place)):
            return
        space, at_an_end = self.boxes[place], place in (START, self._course.finish)
        size = self._type_size * (1.1 if at_an_end else 0.9) / canvas.text_scale
        room = min(canvas.measure(name, size, Face.BOLD), max(space.w, self.unit) * 1.15)
        at = space.at(0.5, 1).shifted(dy=-size * 0.3)
        plate = Box.around(at, room + size * 0.6, size * 1.25)
        canvas.rect(plate, NIGHT, radius=size * 0.4, alpha=0.92)
        canvas.text(name, at, size, PAPER, face=Face.BOLD, align="centre", room=room + 1)
