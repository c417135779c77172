"""The rule booklet: a title page with what is in the kit, and then the rules in two columns."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from textwrap import wrap

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.geometry import Box, Point
from engine.printing.kit import Kit, Pieces
from engine.printing.press import MUTED, RULE, Press
from engine.printing.typesetting import SIZE, Block, flow, heading, prose
from engine.rules.chosen_terms import from_default
from engine.rules.help_page import help_page
from engine.rules.setup import Setup
from engine.rules.terms_wording import spell_options
from engine.ui.document import ITEM, PICTURE, blocks_of
from engine.wording import unescaped

_MARGIN, _GUTTER = 16, 8
_PICTURES = 4  # in a row
_SAMPLES = 3  # of a kind of piece, beside its name

Page = list[tuple[Block, Box]]


def column_width(paper: Box) -> float:
    return (paper.w - 2 * _MARGIN - _GUTTER) / 2


def contents(kit: Kit, width: float) -> list[Block]:
    """The pieces, and what the players must find for themselves."""
    blocks = [heading("The pieces"), *map(_entry, kit.pieces)] if kit.pieces else []
    return blocks + section("What to bring", kit.bring, width)


def section(title: str, lines: Sequence[str], width: float) -> list[Block]:
    items = [block for line in lines for block in prose(line, width, marker="•", markup=False)]
    return [heading(title), *items] if items else []


def rules(setup: Setup, kit: Kit, width: float) -> list[Block]:
    game = setup.game
    unused = {each.name: each.default for each in game.options if each.name in kit.screen_options}
    options = {**setup.options, **unused}  # not those in force, which may suit one size of table
    page = help_page(game, options, setup.plan.board if setup.plan else None, on_paper=True)
    blocks = [block for text in blocks_of(page) for block in _markdown(text, width)]
    for note in kit.notes:
        blocks += section(note.title, note.lines, width)
    changed = from_default(game, options)
    changes = [
        f"{spell_options(game, {each.name: value})}. {each.describe(value)}"
        for each in game.options
        if (value := changed.get(each.name))
    ]
    return blocks + section("Options in this copy", changes, width)


def title_pages(titles: Sequence[Block], blocks: Sequence[Block], paper: Box) -> list[Page]:
    """Under the first of the titles that leaves room for the blocks, or else under the last."""
    inside = paper.inset(_MARGIN)
    for title in titles:
        under = Box(inside.x, inside.y + title.height, inside.w, inside.h - title.height)
        first, *more = _pages(blocks, under, inside)
        if not more:
            break
    return [[(title, inside._replace(h=title.height)), *first], *more]


def rule_pages(blocks: Sequence[Block], paper: Box) -> list[Page]:
    return _pages(blocks, paper.inset(_MARGIN), paper.inset(_MARGIN))


def print_booklet(press: Press, pages: Sequence[Page]) -> Iterator[None]:
    """It yields after each page. An empty one is ruled for notes."""
    for index, page in enumerate(pages):
        with press.new_page(bookmark={0: "The kit", 1: "The rules"}.get(index, "")):
            if not page:
                _draw_ruled(press, press.page.inset(_MARGIN))
            for block, box in page:
                block.draw(press, box)
        yield


def _pages(blocks: Sequence[Block], first: Box, later: Box) -> list[Page]:
    """Columns are shortened for as long as that takes no more pages, so that they end level."""

    def set_in(shorter_by: float, last: int) -> list[Page]:
        rooms = ((later if n else first, shorter_by * (n == last)) for n in count())
        boxes = (
            box for room, by in rooms for box in room._replace(h=room.h - by).columns(2, _GUTTER)
        )
        columns = flow(blocks, boxes)
        return [left + next(columns, []) for left in columns]

    best = set_in(0, 0)
    for shorter_by in range(4, int(first.h) - 40, 4):
        if len(pages := set_in(shorter_by, len(best) - 1)) > len(best):
            break
        best = pages
    return best


def _markdown(text: str, width: float) -> list[Block]:
    if text.startswith("#"):
        return [heading(unescaped(text.lstrip("# ")), minor=text.startswith("##"))]
    if text.startswith("!["):
        pictures = PICTURE.findall(text)
        across = -(-len(pictures) // -(-len(pictures) // _PICTURES)) if pictures else 1
        rows = (pictures[first : first + across] for first in range(0, len(pictures), across))
        return [_picture_row(row, width / across) for row in rows]
    if item := ITEM.fullmatch(text):
        return prose(item[2], width, marker="•" if item[1] == "-" else item[1])
    return prose(text, width)


def _picture_row(pictures: Sequence[tuple[str, str]], pitch: float) -> Block:
    """The art was drawn for a dark page, so each picture has a dark plate."""
    captions = [_caption(words, pitch - 2) for words, _ in pictures]

    def paint(art: str, canvas: Canvas) -> None:
        canvas.rect(canvas.box, "#4a4258", radius=8)
        canvas.art(art, canvas.box.inset(7), INKS["red"])

    def draw(press: Press, box: Box) -> None:
        cells = Box.around(box.centre, pitch * len(pictures), box.h).columns(len(pictures))
        for (_, art), lines, cell in zip(pictures, captions, cells, strict=True):
            plate = Box.around(cell.at(0.5, 0).shifted(dy=9), min(cell.w - 2, 30), 18)
            press.drawing(partial(paint, art), (plate.w * 5, plate.h * 5), plate)
            for row, line in enumerate(lines):
                at = plate.at(0.5, 1).shifted(dy=3.4 + 3.1 * row)
                press.text(line, at, 7, MUTED, share=0.5, room=cell.w - 1)

    return Block(20.5 + 3.1 * max(map(len, captions)), draw, before=3)


def _caption(words: str, width: float) -> list[str]:
    return wrap(words, max(8, int(width / 1.25))) or [""]


def _entry(pieces: Pieces) -> Block:
    def draw(press: Press, box: Box) -> None:
        samples = pieces.designs[:: max(1, len(pieces.designs) // _SAMPLES)]
        for design, cell in zip(samples, box._replace(w=30).columns(_SAMPLES, 1), strict=False):
            press.drawing(design.paint, pieces.size, cell)
        at, room = Point(box.x + 33, box.centre.y + (-0.6 if pieces.note else 1.2)), box.w - 33
        press.text(f"{pieces.name}: {pieces.total}", at, SIZE, face=Face.BOLD, room=room)
        press.text(pieces.note, at.shifted(dy=3.9), 8, MUTED, room=room)

    return Block(11, draw, before=2)


def _draw_ruled(press: Press, inside: Box) -> None:
    title = heading("Scores and house rules")
    title.draw(press, inside._replace(h=title.height))
    for y in range(int(inside.y) + 16, int(inside.bottom), 9):
        press.line(Point(inside.x, y), Point(inside.right, y), RULE)
