"""One game's whole PDF. The pages for both sides of the paper come first, and then the rest."""

from collections.abc import Iterator
from itertools import chain

from pygame import Surface

from engine.geometry import Box
from engine.printing import booklet
from engine.printing.board_sheets import draw_overview, paint_board, print_board, tile
from engine.printing.kit import kit_of
from engine.printing.paper import PAPERS, paper_name
from engine.printing.piece_sheets import lay_out, print_sheets
from engine.printing.press import Press
from engine.printing.title import title_of, titles
from engine.printing.typesetting import Block, heading, prose
from engine.rules.setup import Setup
from engine.wording import counted

DPI = 300


class Edition:
    """To make one is quick, and lays out every page. Raises BadRequest."""

    def __init__(self, setup: Setup, paper: str, dpi: float = DPI) -> None:
        self._setup, self._paper, self._dpi = setup, paper, dpi
        self.kit = kit = kit_of(setup)
        size = PAPERS[paper]
        self.tiling = tile(kit.board, size) if kit.board else None
        scale = self.tiling.scale if self.tiling else 1
        self.card_sheets = lay_out([each for each in kit.pieces if each.back], size, scale)
        self.token_sheets = lay_out([each for each in kit.pieces if not each.back], size, scale)
        self._board: Surface | None = None
        self._width = booklet.column_width(size)
        self._rules = booklet.rule_pages(booklet.rules(setup, kit, self._width), size)
        self.booklet: list[booklet.Page] = []
        for _ in range(2):  # the title page names pages, which come after the booklet's own
            self.booklet = self._paginate()
        self._press = Press(size, title_of(setup), dpi)

    @property
    def two_sided(self) -> int:
        """How many pages, from the first."""
        return len(self.booklet) + 2 * len(self.card_sheets)

    @property
    def pages(self) -> int:
        return self.two_sided + (self.tiling.sheets if self.tiling else 0) + len(self.token_sheets)

    def print(self) -> Iterator[int]:
        """Draws the pages, and yields the number of each when it is done."""
        press = self._press
        board: Iterator[None] = iter(())
        if self.kit.board and self.tiling:
            self._board = paint_board(self.kit.board, self.tiling, self._dpi)
            board = print_board(press, self._board, self.tiling)
        pages = chain(
            booklet.print_booklet(press, self.booklet),
            print_sheets(press, self.card_sheets),
            board,
            print_sheets(press, self.token_sheets),
        )
        return (number for number, _ in enumerate(pages, 1))

    def finish(self) -> bytes:
        return self._press.finish()

    def _paginate(self) -> list[booklet.Page]:
        front = [*booklet.contents(self.kit, self._width), *self._overview(), *self._advice()]
        heads = titles(self._setup, self.kit.board)
        pages = booklet.title_pages(heads, front, PAPERS[self._paper]) + self._rules
        if self.card_sheets and len(pages) % 2:  # or the first cards would be behind the rules
            pages.append([])
        return pages

    def _overview(self) -> list[Block]:
        if (tiling := self.tiling) is None:
            return []

        def draw(press: Press, box: Box) -> None:
            assert self._board
            draw_overview(press, self._board, tiling, box)

        w, h = round(tiling.size.w / 10), round(tiling.size.h / 10)
        words = f"It is {w} by {h} cm, on {counted(tiling.sheets, 'sheet')}."
        height = min(44, self._width * tiling.size.h / tiling.size.w)
        picture = Block(height, draw, before=3, leads=True)
        return [heading("The board"), picture, *prose(words, self._width)]

    def _advice(self) -> list[Block]:
        rules, both = len(self.booklet), self.two_sided
        lines = [f"Use **{paper_name(self._paper)}** paper, at **actual size**."]
        if self.card_sheets:
            lines.append(
                f"Print {_span(1, both)} on **both sides**, turned on the long edge. "
                f"The cards begin on page {rules + 1}, and are best on thick paper."
            )
        if self.pages > both:
            lines.append(f"Print {_span(both + 1, self.pages)} on **one side**, and thick paper.")
        if self.pages > rules:
            glued = any(each.stands for each in self.kit.pieces) or (
                self.tiling and self.tiling.sheets > 1
            )
            lines.append(f"You will need scissors{' and glue' if glued else ''}.")
        items = (block for line in lines for block in prose(line, self._width, marker="•"))
        *most, last = heading("How to print"), *items
        return [*(block._replace(leads=True) for block in most), last]


def _span(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first} to {last}"
