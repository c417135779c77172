"""The pages of a PDF: how they fit the paper and each other, and what the booklet says."""

import pytest
from msgspec.structs import replace

from engine.errors import BadRequest
from engine.geometry import Box
from engine.paths import MAPS
from engine.printing.board_sheets import tile
from engine.printing.kit import PrintedBoard
from engine.printing.paper import MARGIN, PAPERS
from tests.matches import setup_for
from tests.printing.documents import pictures_on, printed


def with_board(setup, **changes):
    return replace(setup, plan=replace(setup.plan, board=replace(setup.plan.board, **changes)))


@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_has_its_back_behind_it_when_the_sheet_is_turned(paper):
    edition, pages = printed(setup_for("season-salad", options={"fruit": "2"}), paper)
    first, size = len(edition.booklet), PAPERS[paper]
    assert first % 2 == 0
    assert len(pages) == first + 4  # of 17 cards, the last row is short
    for front, back in zip(pages[first::2], pages[first + 1 :: 2], strict=True):
        for (_, face), (_, behind) in zip(pictures_on(front), pictures_on(back), strict=True):
            assert behind == pytest.approx(face._replace(x=size.w - face.right), abs=0.01)
            assert all(size.inset(MARGIN).holds(face.at(n, n)) for n in (0, 1))


def test_the_title_page_gives_up_some_of_its_picture_to_hold_the_advice():
    setup = setup_for("race", board=MAPS / "race-spiral.tmx")
    assert "How to print" in printed(setup, "letter").pages[0].extract_text()


def test_cards_never_begin_on_the_back_of_the_rules():
    document = printed(setup_for("season-salad", options={"quiz": "on", "score": "on"}))
    assert len(document.edition.booklet) == 4
    assert "The cards begin on page 5" in document.words()


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_of_a_board_cover_it_and_keep_off_the_margins(paper):
    edition, pages = printed(setup_for("donkey-kong"), paper)
    tiling, area = edition.tiling, 0
    for page in pages[edition.two_sided :][: tiling.sheets]:
        ((_, part),) = pictures_on(page)
        assert float(page.mediabox.width) / 72 * 25.4 - part.right > MARGIN - 3
        area += part.w * part.h
    assert tiling.sheets > 1
    assert area == pytest.approx(tiling.size.w * tiling.size.h, rel=0.05)
    assert "lay B1 on top" in pages[edition.two_sided].extract_text()


def test_a_board_is_turned_if_that_saves_paper_and_is_never_shrunk():
    tiling = tile(PrintedBoard(Box(0, 0, 260, 150), print, 1), PAPERS["a4"])
    assert (tiling.sheets, tiling.sideways) == (1, True)
    assert tiling.scale >= 1


def test_a_board_that_would_fill_a_hall_is_refused():
    with pytest.raises(BadRequest, match="20 metres long"):
        tile(PrintedBoard(Box(0, 0, 1000, 600), print, 20), PAPERS["a4"])


def test_the_rules_are_text_with_the_numbers_in_force_and_what_to_bring():
    words = printed(setup_for("liars-dice", 4, {"dice": "3"})).words()
    assert "Everyone starts with 3 dice under a cup" in words
    assert "3 dice and a cup for each player" in words
    assert "Making a bid" not in words


def test_the_rules_hold_for_fewer_players_than_the_pieces_are_for():
    options = dict.fromkeys(("straights", "elbows", "tees", "crosses"), "6")
    words = printed(setup_for("supreme-oil-monger", 4, options)).words()
    assert "Draw 3 pipes, or 2 with three or four players" in words


def test_a_designers_words_stay_words_in_any_script():
    story = "<b>Tom & **Jerry**</b> " + "and so on, " * 150 + "\n蛇と梯子"
    setup = with_board(setup_for("race"), title="Змеи", blurb="Łódź <i>", story=story)
    document = printed(setup)
    assert "Змеи Łódź <i>" in document.words()
    assert "<b>Tom & **Jerry**</b>" in document.words()
    assert document.words().count("and so on,") == 150
    drawn = b"".join(page.get_contents().get_data() for page in document.pages)
    assert "蛇と梯子".encode("utf-16-be").hex().encode() in drawn


def test_a_game_that_declares_nothing_prints_its_rules_and_its_board():
    setup = setup_for("tic-tac-foot")
    outside = replace(setup.game, id="outside", table="engine.table.table:Table")
    document = printed(replace(setup, game=outside))
    assert "Flip the coin" in document.words()
    assert not document.edition.kit.pieces
    assert len(pictures_on(document.pages[-1])) == 1
