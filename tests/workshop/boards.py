"""Boards of the user's own, and edits to them."""

from engine.storage.home import find_home
from engine.workshop.copying import copy_board
from tests.matches import CATALOGUE, shipped_plan

# For Line of Sight, as (old text, new text)
SHORT_BRIDGE = "0,0 237.6,0 277.2,-44.8", "0,0 277,0"
LOOSE_BRIDGE = "0,0 237.6,0 277.2,-44.8", "0,0 140,-150"
MOVED_LANE = 'x="148" y="284"', 'x="148" y="228"'
MISSPELT = 'type="lane"', 'type="lame"'


def copy_of(game_id):
    return copy_board(
        shipped_plan(game_id), CATALOGUE[game_id].workings.survey.vocabulary, find_home()
    )


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path
