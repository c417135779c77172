from random import Random

import pytest

from engine.rules.cast import CAST
from engine.rules.choosing import Wishes, seats_for, suggest_programme, suits
from engine.storage.last_terms import usual_minutes
from engine.storage.settings import Settings
from tests.evenings import FAMILY, people
from tests.matches import CATALOGUE

GAMES = [*CATALOGUE]
MINUTES = usual_minutes(GAMES, Settings())


def wished(**wishes):
    return {game.id for game in GAMES if Wishes(**wishes).met_by(game, MINUTES[game.id])}


def test_wishes_narrow_the_games():
    assert len(wished()) == len(GAMES)
    assert wished(people=6) == {"liars-dice", "liars-dice-2", "season-salad", "race"}
    assert wished(people=6, minutes=5) == {"season-salad"}
    assert "rail-routes" in wished(skill=True) - wished(skill=False)
    assert "donkey-kong" in wished(skill=False) - wished(skill=True)
    assert wished(skill=True) | wished(skill=False) == wished()


@pytest.mark.parametrize("persons", range(1, 9))
def test_every_person_is_seated_at_every_game_that_suits(persons):
    for computers in range(persons == 1, 9 - persons):
        table = people(*"ABCDEFGH"[: persons + computers])
        table = (
            *table[:persons],
            *(CAST[n].seated("easy", p.colour) for n, p in enumerate(table[persons:])),
        )
        for game in (game for game in GAMES if suits(game, table)):
            seats = seats_for(game, table, turn=3)
            assert game.players[0] <= len(seats) <= game.players[1]
            assert set(seats) >= set(table[:persons])
            assert len({p.colour for p in seats}) == len({p.name for p in seats}) == len(seats)


def test_the_start_passes_round():
    game = CATALOGUE["liars-dice"]
    assert [seats_for(game, FAMILY, turn)[0] for turn in range(4)] == [*FAMILY]


@pytest.mark.parametrize("time", [20, 40, 60])
def test_a_programme_suits_the_table_and_the_time(time):
    luck = Random(time)
    programmes = [suggest_programme(GAMES, FAMILY, MINUTES, time, luck) for _ in range(20)]
    for games in programmes:
        assert 3 <= len(games) == len({game.id for game in games}) <= 5
        assert all(suits(game, FAMILY) for game in games)
        assert 0.7 * time <= sum(MINUTES[game.id] for game in games) <= 1.3 * time
    assert len({tuple(game.id for game in games) for games in programmes}) > 5


def test_a_crowd_gets_what_there_is():
    games = suggest_programme(GAMES, people(*"ABCDEFGH"), MINUTES, 60, Random(0))
    assert {game.id for game in games} == wished(people=8)
