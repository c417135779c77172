"""Every game's pieces, counted against its rules, and its PDF against that count."""

import os
import re
from collections import Counter

import pytest

from engine.paths import MAPS
from engine.printing.board_sheets import tile
from engine.printing.edition import Edition
from engine.printing.kit import kit_of
from engine.printing.paper import PAPERS
from engine.rules.help_page import help_page
from engine.table.table import STAGE
from games.race.table.style import BOARD_ROOM
from tests.matches import CATALOGUE, setup_for
from tests.printing.documents import pictures_on, printed

# A game, its players and options, and the copies of each design that its rules call for.
COUNTS = [
    ("line-of-sight", 2, {"tokens": "3"}, {"Sentries": [3, 3]}),
    ("donkey-kong", 3, {"most-barrels": "7"}, {"Climbers": [1] * 3, "Barrels": [7]}),
    ("supreme-oil-monger", 2, {"tees": "20"}, {"Wells": [12], "Pipes": [45, 45, 20, 15] * 2}),
    ("tyrannical-oil-monger", 4, {}, {"Wells": [12], "Pipes": [45, 45, 45, 15] * 4}),
    (
        "pretentiousness-and-piracy",
        4,
        {},
        {"Pawns": [1] * 5, "Gems": [48] * 4, "Hearts": [32, 16], "Banknotes": [24, 32, 24, 12]},
    ),
    ("four-tile", 3, {"target": "4"}, {"Pawns": [1] * 3, "Tokens": [21] * 4}),
    ("tic-tac-foot", 2, {}, {"Marks": [25, 25]}),
    (
        "rail-routes",
        3,
        {"wilds": "9", "cars": "30"},
        {"Train cards": [12] * 8 + [9], "Tickets": [1] * 30, "Cars": [30] * 3},
    ),
    (
        "liars-dice",
        5,
        {"lives": "on", "lives-each": "3", "penny": "on", "blind-caller": "on"},
        {"Lives": [15], "Pennies": [5], "Blindfold": [1]},
    ),
    ("liars-dice-2", 2, {}, {}),
    ("season-salad", 3, {"fruit": "4"}, {"Cards": [1] * 17 + [4] * 4}),
    ("paperboy", 3, {"copies": "8", "trumps": "5"}, {"Cards": [8] * 12 + [5]}),
    ("lunar-lander", 2, {"part-copies": "4"}, {"Parts": [4] * 16, "Landings": [4] * 5}),
    ("race", 5, {"tokens": "2"}, {"Tokens": [2] * 5}),
]
OF_THE_SCREEN = r"(?i)\b(click|mouse|keyboard|point at|screen|computer|button is|press \*\*|<span)"


def test_every_game_is_counted():
    assert {game_id for game_id, *_ in COUNTS} == {game.id for game in CATALOGUE}


@pytest.mark.parametrize(("game", "seats", "options", "counts"), COUNTS, ids=[c[0] for c in COUNTS])
def test_the_pdf_has_the_pieces_that_the_rules_call_for(game, seats, options, counts):
    edition, pages = printed(setup_for(game, seats, options))
    kinds = edition.kit.pieces
    declared = {kind.name: sorted(each.copies for each in kind.designs) for kind in kinds}
    assert declared == {name: sorted(copies) for name, copies in counts.items()}

    sheets = edition.tiling.sheets if edition.tiling else 0
    cut_out = pages[len(edition.booklet) : edition.two_sided] + pages[edition.two_sided + sheets :]
    placed = Counter(name for page in cut_out for name, _ in pictures_on(page))
    fronts = [copies * (1 + kind.stands) for kind in kinds for copies in counts[kind.name]]
    backs = [sum(counts[kind.name]) for kind in kinds if kind.back]
    assert sorted(placed.values()) == sorted(fronts + backs)  # so each picture is embedded once


def test_a_race_has_the_cards_of_its_own_map():
    setup = setup_for("race", board=MAPS / "race-spiral.tmx")
    _, cards = kit_of(setup).pieces
    assert [each.copies for each in cards.designs] == [c.count for c in setup.plan.layout.cards]


def test_a_small_railway_has_cars_enough_for_every_size_of_table():
    board = MAPS / "rail-routes-puffin-isle.tmx"
    *_, cars = kit_of(setup_for("rail-routes", 5, board=board)).pieces
    for seats in (2, 5):
        needed = setup_for("rail-routes", seats, board=board).make_rules().cars
        assert all(each.copies >= needed for each in cars.designs[:seats])


@pytest.mark.parametrize("game", ["donkey-kong", "line-of-sight", "four-tile", "race"])
@pytest.mark.parametrize("paper", PAPERS)
def test_a_standing_piece_is_no_wider_than_a_usual_space(game, paper):
    setup = setup_for(game)
    kit, board = kit_of(setup), setup.plan.board
    shown = (BOARD_ROOM if game == "race" else STAGE).fit(board.bounds.w, board.bounds.h)
    widths = sorted(space.box.w for space in board.spaces)
    space = widths[len(widths) // 2] / board.bounds.w * shown.w
    assert kit.pieces[0].width <= space * tile(kit.board, PAPERS[paper]).scale


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_the_printed_rules_say_nothing_of_the_screen(game):
    for preset in game.all_presets:
        options = {option.name: option.default for option in game.options} | {**preset.options}
        assert re.findall(OF_THE_SCREEN, help_page(game, options, on_paper=True)) == []


@pytest.mark.skipif(not os.environ.get("PARLOUR_THOROUGH"), reason="it draws at full resolution")
@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_a_shipped_game_makes_a_file_of_under_20_mb(game):
    edition = Edition(setup_for(game.id, game.players[1]), "a4")
    list(edition.print())
    assert len(edition.finish()) < 20_000_000
