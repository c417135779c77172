from msgspec.structs import replace

from engine.rules.setup import Player
from engine.storage.players import Roster
from tests.screen import Screen


def test_the_default_people_have_ids_and_none_is_a_renamed_players(parlour, home, monkeypatch):
    roster, screen = Roster(home / "players", ()), Screen(size=(640, 360))
    roster.keep(replace(roster.add("Ruby", "red", "fox"), name="Ann"))
    monkeypatch.setattr("engine.commands.play.open_window", lambda _, begin: begin(screen.app) or 0)
    assert parlour("play", "liars-dice", "--seats", "human,easy,human", "--seed", 5)[0] == 0
    assert (screen.match.setup.seed, *screen.match.setup.players) == (
        5,
        Player("Ruby", "red", "human", id="ruby#2"),
        Player("Sky", "blue", "easy"),
        Player("Goldie", "yellow", "human", id="goldie"),
    )
