import re
import shutil

import pygame
import pytest

from engine.boards.problems import BadMap
from engine.paths import MAPS
from engine.rules.controller import PUBLIC
from engine.table.snapshot import snapshot
from tests.matches import play, played, start

GAME = "line-of-sight"
FACE_TO_FACE = ["roll 3 3", "enter", "roll 3 3", "enter"]  # both stop on the sight line


@pytest.fixture
def edited(tmp_path):
    shutil.copytree(MAPS / GAME, tmp_path / GAME)
    shutil.copy(MAPS / f"{GAME}.tsx", tmp_path)

    def edit(pattern, replacement):
        text, changes = re.subn(pattern, replacement, (MAPS / f"{GAME}.tmx").read_text(), count=1)
        assert changes
        (tmp_path / "my.tmx").write_text(text)
        return tmp_path / "my.tmx"

    return edit


def test_moving_a_lane_changes_the_play_and_the_picture(edited):
    board = edited(r'(name="Sight line" type="lane" x="\d+") y="\d+"', r'\1 y="116"')
    shipped, changed = start(GAME), start(GAME, board=board)
    pictures = [snapshot(match, PUBLIC, (640, 360)) for match in (shipped, changed)]
    assert pygame.image.tobytes(pictures[0], "RGB") != pygame.image.tobytes(pictures[1], "RGB")
    play(shipped, *FACE_TO_FACE)
    play(changed, *FACE_TO_FACE)
    assert shipped.state.fight
    assert not changed.state.fight
    assert played(GAME, ["normal", "normal"], board=board).ending


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        (r'(type="bridge") x="\d+"', r'\1 x="260"', r'"Bridges", object \d+: .*start.* no space'),
        (r'type="loop"', 'type="lop"', 'Did you mean "loop"'),
        (r'value="grey"', 'value="white"', "white has a second loop"),
        (r'<object id="\d+" gid="7".*', "", "has a gap at column 7, row 5"),
        (r'(<object id="\d+") gid="7"', r'\1 type="space" gid="7"', "nobody can finish"),
        (r'<object id="\d+" gid="8".*', "", "white has no pad"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cure(edited, pattern, replacement, message):
    with pytest.raises(BadMap, match=message):
        start(GAME, board=edited(pattern, replacement))
