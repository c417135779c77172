"""No rule changes unnoticed. After a change that is meant, see record.py."""

from itertools import zip_longest

import pytest

from tests.matches import CATALOGUE
from tests.playthroughs.record import next_table
from tests.playthroughs.transcript import FOLDER, read, recordings, transcript


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_a_recorded_game_plays_the_same_line_by_line(path):
    recorded = path.read_text(encoding="utf-8").splitlines()
    for number, (today, line) in enumerate(zip_longest(transcript(read(path)), recorded), 1):
        assert today == line, f"{path.name}, line {number}"
    assert recorded[-1].startswith("ending:")


def test_the_recordings_cover_the_fewest_and_most_players_and_every_value_of_every_option():
    recorded = recordings()
    missing = {game.id: table for game in CATALOGUE if (table := next_table(game, recorded))}
    assert not missing, "run python -m tests.playthroughs.record"
