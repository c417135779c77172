"""A game that was written by the released guide keeps working, unchanged."""

from hashlib import sha256
from pathlib import Path

import pytest

from tests.guide import follow, passes

FROZEN = Path(__file__).with_name("frozen")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released") / "project"
    follow(FROZEN / "adding-a-game.md", folder)
    return folder


def test_the_released_game_passes_the_conformance_suite(project):
    assert passes(project, "tests/conformance", "-k", "pig") >= 20


def test_the_released_game_is_played_to_its_end_by_clicks_and_by_keys(project):
    assert passes(project, "tests/released/pig_by_hand.py") == 2


def test_what_is_frozen_stays_as_it_was():
    """These files stand for users' code, which no renaming reaches. Mend the engine instead."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(FROZEN.glob("*.*")))
    assert sha256("".join(texts).encode()).hexdigest()[:16] == "3cf11c71d232c68c"
