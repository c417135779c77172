"""A race on paper."""

from functools import partial

from engine.printing.kit import Design, Kit, Note, Pieces, PrintedBoard, cards, dice, inks_of
from engine.rules.setup import Setup
from games.race.rules.controller import Race
from games.race.table.board import PlayArea
from games.race.table.tokens import paint_token
from games.race.table.tray import Tray

_SPACE = 24  # millimetres
_SOLD = (4, 6, 8, 10, 12, 20)  # the faces of dice that a shop has


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules = Race(setup.terms)
    area, faces = PlayArea(setup.plan, rules.course), rules.dice.faces
    tokens = [Design(ink.emblem, rules.tokens, partial(paint_token, ink)) for ink in inks_of(setup)]
    pile = (str(int(number) - 1) for number in rules.deck)
    bring = dice(rules.dice.count) + f" with {faces} faces" * (faces != 6)
    notes = []
    if faces not in _SOLD:
        larger = min(sold for sold in _SOLD if sold > faces)
        notes.append(f"A die with {larger} faces will do. Roll it again if it shows over {faces}.")
    if any(s.miss for s in rules.course.spaces) or any(c.miss for c in rules.course.cards):
        notes.append("Lay your token on its side for as long as you have turns to miss.")
    note = f"{rules.tokens} for each player"
    return Kit(
        PrintedBoard(area.frame.inset(-5), area.draw, _SPACE / area.unit),
        [
            Pieces("Tokens", (48, 48), tokens, 20, stands=True, note=note),
            cards("Cards", Tray(rules, setup.plan.board).deck, pile, 62),
        ],
        [bring],
        [Note("At a real table", notes)],
    )
