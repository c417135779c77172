import re

import pytest

from engine.boards.bundle import Bundle
from engine.rules.asks import Decision
from engine.rules.controller import PUBLIC
from engine.rules.help_page import help_page
from engine.storage.saves import progress_of
from engine.wording import escaped
from games.pretentiousness_and_piracy.bots.hints import explain
from games.pretentiousness_and_piracy.rules.captions import describe
from tests.matches import played, shipped_plan

GAME = "pretentiousness-and-piracy"
NAMES = {
    "The Bennets": "Longbourn",
    "Lady Catherine": "Aunt **Agatha",
    "The Bank": "The Mint",
    "The Ball": "Almack’s",
    "The County": "Wessex",
}


@pytest.fixture(scope="module")
def match():
    bundle = shipped_plan(GAME).bundle
    text = bundle.files[bundle.main].decode()
    for old, new in NAMES.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    board = Bundle(bundle.main, bundle.files | {bundle.main: text.encode()})
    return played(GAME, ["normal"] * 3, {"carriage": "choice"}, board=board, limit=600)


def test_names_are_no_part_of_the_fingerprint(match):
    assert match.setup.plan.fingerprint == shipped_plan(GAME).fingerprint


def test_the_history_hints_and_captions_use_the_designers_names(match):
    lines = [remark.text for remark in match.history(PUBLIC)]
    for at, position in enumerate(match.positions):
        if isinstance(ask := position.ask, Decision) and at > 3:
            view = match.view(PUBLIC, at)
            lines += [explain(match.rules, view, ask, move) for move in ask.moves]
    lines += [describe(match.rules, view, step) for step in range(16)]
    said = "\n".join(lines)
    assert not re.search("Bennets|Catherine|the bank|the ball", said)
    for phrase in (
        "stays on a visit to Longbourn",
        "from Aunt **Agatha",
        "at the Mint",
        "Almack’s",
    ):
        assert phrase in said


def test_the_help_uses_them_as_plain_text(match):
    page = help_page(match.setup.game, match.setup.options, match.setup.plan.board)
    assert not re.search("Bennets|Catherine|Bank|Ball|<name", page)
    assert f"- **{escaped(NAMES['Lady Catherine'])}** gives" in page


def test_a_save_says_which_board_it_is_on(match):
    assert progress_of(match).board == "Wessex"
