"""Pretentiousness and Piracy on paper, with the sums that the screen tells when pointed at."""

from collections.abc import Sequence
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS, Ink
from engine.geometry import Box
from engine.printing.kit import Design, Kit, Note, Pieces, PrintedBoard, dice
from engine.rules.setup import Setup
from engine.table.table import STAGE
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import dollars
from games.pretentiousness_and_piracy.rules.layout import Layout, Plot
from games.pretentiousness_and_piracy.table.board import GEM, PAWN, PlayArea, paint_pawn
from games.pretentiousness_and_piracy.table.style import CLARET, IVORY, SEPIA, art, draw_gem

_SPACE = 72  # millimetres, at which a gem is large enough to pick up
_NOTES = {1: 5, 5: 6, 25: 6, 100: 8, 500: 6, 2000: 3}  # how many of each for a player
_HEARTS = {1: 8, 5: 4}
_NOTE_TINTS = ("#ffffff", "#e3d2f2", "#cfe3f5", "#d5ebc8", "#f6dc8c", "#f7c6c6")


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules = Pretentiousness(setup.terms)
    inks = [*INKS.values()][: len(rules.homes)]  # however few play, any suitor may be picked
    area, players = PlayArea(setup.plan, STAGE, rules, inks), rules.players
    area.show(rules.start(), cashed_in=False)
    pawns = [
        Design(who, 1, partial(paint_pawn, who, ink))
        for who, ink in (*zip(rules.homes, inks, strict=True), ("pirate", None))
    ]
    room, gem = sum(plot.room for plot in rules.plots), GEM * area.scale
    gems = [Design(ink.emblem, room, partial(_paint_gem, ink)) for ink in inks]
    notes = [
        Design(dollars(value), _NOTES[value] * players, partial(_paint_note, value))
        for value in _denominations(rules.layout)
    ]
    hearts = [
        Design(str(n), each * players, partial(_paint_heart, n)) for n, each in _HEARTS.items()
    ]
    return Kit(
        PrintedBoard(area.map.frame, area.draw, _SPACE / (200 * area.scale)),
        [
            Pieces("Pawns", PAWN, pawns, 20, stands=True, note="The suitors and the pirate"),
            Pieces("Gems", (gem, gem), gems, note=f"{room} each: one for every setting"),
            Pieces("Hearts", (48, 48), hearts, 17, note="Ones and fives"),
            Pieces("Banknotes", (104, 58), notes, 47, note="If they run out, write more"),
        ],
        [dice(rules.dice), "A pencil and paper, to count the rounds"],
        [Note("The sums on this board", _sums(rules.layout, area.names))],
    )


def _denominations(layout: Layout) -> list[int]:
    """The small notes are left out unless a sum on this board needs them."""
    sums = [layout.loot, layout.purse, layout.heart_price]
    sums += [n for plot in layout.plots for n in (plot.price, plot.value, plot.rent, plot.pays)]
    smallest = max(value for value in _NOTES if not any(n % value for n in sums))
    return [value for value in _NOTES if value >= smallest]


def _sums(layout: Layout, names: Sequence[str]) -> list[str]:
    alike: dict[str, list[str]] = {}
    for name, plot in zip(names, layout.plots, strict=True):
        if plot.room:
            alike.setdefault(_terms_of(plot), []).append(name)
    homes = [
        f"{name} is Mr {plot.suitor.title()}’s home, and pays him {dollars(plot.pays)} a gem."
        for name, plot in zip(names, layout.plots, strict=True)
        if plot.suitor
    ]
    return [
        "Where the rules give another sum, go by these and by the board.",
        f"Everybody starts with {dollars(layout.purse)}. The pirate starts at "
        f"{names[layout.pirate]} and takes {dollars(layout.loot)}. At the end, a heart costs "
        f"{dollars(layout.heart_price)}.",
        *homes,
        *(f"{', '.join(dict.fromkeys(where))}: {terms}" for terms, where in alike.items()),
    ]


def _terms_of(plot: Plot) -> str:
    price, value, rent = map(dollars, (plot.price, plot.value, plot.rent))
    return f"a gem costs {price}, sells for {value} and earns {rent} in rent."


def _paint_gem(ink: Ink, canvas: Canvas) -> None:
    draw_gem(canvas, ink, canvas.box.centre, canvas.box.w * 0.96)


def _paint_heart(worth: int, canvas: Canvas) -> None:
    canvas.art(art("heart"), canvas.box.inset(2 if worth > 1 else 6))
    at = canvas.box.at(0.5, 0.46)
    canvas.text(str(worth), at, 18, IVORY, face=Face.BOLD, align="centre", outline=CLARET)


def _paint_note(value: int, canvas: Canvas) -> None:
    canvas.art(art("banknote"), canvas.box.inset(2))
    plate, tint = Box.around(canvas.box.centre, 60, 26), _NOTE_TINTS[[*_NOTES].index(value)]
    canvas.rect(plate, tint, radius=13, stroke=SEPIA)
    canvas.text(dollars(value), plate.centre, 16, SEPIA, face=Face.BOLD, align="centre", room=52)
