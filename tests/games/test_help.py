"""The README says that each help page marks the rulings that we added to its designers' rules."""

import re

import pytest

from tests.matches import CATALOGUE

# For each game, a few words from every ruling. They are kept apart by semicolons.
RULINGS = {
    "line-of-sight": "whole total; must move; share spaces; Tied dice; every enemy; on a pad",
    "donkey-kong": "tie for the start; No exact roll; compulsory; may share a space; comes back",
    "supreme-oil-monger": "shuffled stock; at a corner; need not meet; ever draw; discarded; "
    "through a well; retire; game ends; A tie",
    "tyrannical-oil-monger": "shuffled stock; A1 is grey; before every pipe; corner port; "
    "carries no oil; ever draw; retire; game ends; A tie",
    "pretentiousness-and-piracy": "opposite corners; plain lot; never runs out; order of a turn; "
    "all your cash; cheapest; one gem on each visit; spent; roll again; sixth round; "
    "rounded down; last player left; wedding day",
    "four-tile": "below zero; one of your rivals; each colour; one target; Corners; three offers; "
    "completes both sides",
    "tic-tac-foot": "X starts; drawn",
    "rail-routes": "three times running; take what there is; passes; shared; your first card",
    "liars-dice": "not wild; random player; The fine is paid; The leader; has a dime",
    "liars-dice-2": "not wild; loser opens; uncovered; may fall; two to six dice; as they were",
    "season-salad": "49 cards; one season only; at random; compulsory; skipped",
    "paperboy": "of each card; as often as; two grabs; one point; round the table; trashed too; "
    "same moment; cannot fill; Ties",
    "lunar-lander": "6 parts; random player; clockwise; draw as usual; back to your hand; "
    "equal to the cost; shuffled back; empty pile",
    "race": "must move; even while you are carried; Your own tokens; fewest steps to go",
}


def rulings(game):
    page = game.help.read_text(encoding="utf-8")
    return re.findall(
        r"^# Rulings\n\n(.*?)(?=^(?:<span[^>]*>)?# |\Z)", page, re.MULTILINE | re.DOTALL
    )


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_a_help_page_has_one_list_under_the_heading_rulings(game):
    (section,) = rulings(game)
    assert {line[:2] for line in section.strip().splitlines()} == {"- "}


@pytest.mark.parametrize("game_id", RULINGS)
def test_every_ruling_of_ours_is_in_that_list(game_id):
    section = "".join(rulings(CATALOGUE[game_id]))
    assert [words for words in RULINGS[game_id].split("; ") if words not in section] == []
