from threading import Event

from engine.lab.batches import first_seed
from engine.lab.playtest import Playtest
from engine.lab.skill import SkillTest
from engine.lab.study import study
from engine.lab.unfolding import Skill
from engine.storage.home import find_home
from tests.matches import played, setup_for


def measured(game, seats, games, jobs=1, options=None):
    test = SkillTest.beside(setup_for(game, ["easy"] * seats, options), games)
    return sum(test.run(jobs), Skill())


def test_skill_is_what_normal_wins_from_every_seat_on_the_same_seeds():
    options, first = {"lives": "on"}, first_seed(setup_for("liars-dice"))
    wins = others = 0
    for seed in range(first, first + 8):
        for seat in range(3):
            kinds = ["normal" if each == seat else "random" for each in range(3)]
            winners = played("liars-dice", kinds, options, seed=seed).ending.winners
            wins, others = wins + (winners == (seat,)), others + (winners != (seat,))
    skill = measured("liars-dice", 3, 48, options=options)
    assert (skill.games, skill.wins.estimate().value) == (24, wins / 24)
    assert skill.random_share(3) == others / 24 / 2


def test_skill_is_worth_exactly_nothing_in_a_game_of_pure_chance():
    skill = measured("donkey-kong", 4, 40)
    assert skill.wins.estimate().value == skill.random_share(4) == 1 / 4


def test_skill_is_the_same_for_any_number_of_jobs():
    assert measured("line-of-sight", 2, 40) == measured("line-of-sight", 2, 40, jobs=3)


def test_a_study_counts_the_games_for_skill_apart_from_its_own():
    *_, last = study(Playtest(setup_for("liars-dice", ["easy"] * 2), 8), "none", find_home(), 1)
    assert (last.played, last.total, last.findings.games) == (12, 12, 8)
    assert last.spell(8) == "8 games and 4 against random"


def test_a_study_can_be_stopped_among_the_games_for_skill():
    stop, test = Event(), Playtest(setup_for("liars-dice", ["random"] * 2), 200)
    for progress in study(test, "none", find_home(), 1, stop):
        if progress.played > test.games:
            stop.set()
    assert test.games < progress.played < progress.total
