"""4 Tile on paper."""

from functools import reduce

from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.tags import draw_tag
from engine.geometry import Box
from engine.printing.kit import Design, Kit, Note, Pieces, PrintedBoard, dice, inks_of, picture
from engine.rules.setup import Setup
from engine.table.table import STAGE
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.layout import loop_of
from games.four_tile.rules.tokens import COLOURS
from games.four_tile.table.style import PAWNS, pawn_art, token_art

_TILE = 21  # millimetres
_HIGHEST_ROLL = 6
_SPARE = 3


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules, view = FourTile(setup.terms), BoardView(setup.plan, STAGE)
    tiles = [view.box(space.box) for space in loop_of(setup.plan.board)]
    side = min(min(tile.w, tile.h) for tile in tiles)

    def draw(canvas: Canvas) -> None:
        view.draw(canvas)
        for step in rules.layout.starts:
            draw_tag(canvas, "START", tiles[step].at(0.5, 1), size=side / 6, lit=True)

    pawns = [
        Design(PAWNS[seat], 1, picture(pawn_art(seat), ink))
        for seat, ink in enumerate(inks_of(setup))
    ]
    # The rules set no limit. This lets everybody hold the target, and a few to trade.
    supply = rules.players * ((rules.target or _HIGHEST_ROLL) + _SPARE)
    tokens = [Design(name, supply, picture(token_art(n))) for n, name in enumerate(COLOURS)]
    notes = ["If a colour runs out, let a coin or a button stand for it."]
    if not rules.target:
        notes.insert(0, "Roll a die for each colour, and leave it beside that heap as the target.")
    return Kit(
        PrintedBoard(reduce(Box.union, tiles).inset(-side / 2), draw, _TILE / side),
        [
            Pieces("Pawns", (64, 80), pawns, 19, stands=True, note="One for each player"),
            Pieces("Tokens", (64, 64), tokens, 14.5, note=f"{supply} of each colour"),
        ],
        [dice(1 if rules.target else 1 + len(COLOURS))],
        [Note("At a real table", notes)],
    )
