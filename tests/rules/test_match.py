from engine.lab.playout import play_out
from engine.rules.asks import Chance
from engine.rules.controller import PUBLIC
from tests.matches import played, setup_for, start
from tests.screen import Screen

TWO_OUT = ["roll 1 1", "enter", "roll 1 2", "roll 2 2"]  # white may enter, or move on from step 2


def test_undo_takes_back_a_choice_and_stops_at_the_roll():
    match = start("line-of-sight", log=[*TWO_OUT, "move 2"])
    assert match.undo()
    assert match.log == TWO_OUT
    assert not match.undo()


def test_undo_does_not_cross_the_next_roll():
    assert not start("line-of-sight", log=[*TWO_OUT, "move 2", "roll 1 2"]).undo()


def test_a_forced_move_or_a_computers_is_not_a_persons_to_take_back():
    assert not start("line-of-sight", log=TWO_OUT[:2]).undo()
    assert not start("line-of-sight", ["easy", "human"], log=[*TWO_OUT, "move 2"]).undo()


def test_a_resumed_match_rolls_the_dice_that_the_whole_game_did():
    whole = played("line-of-sight", ["random", "random"], seed=9)
    for at in range(40):
        match = start("line-of-sight", seed=9, log=whole.log[:at])
        if isinstance(match.ask, Chance):
            assert match.ask.outcome(match.luck) == whole.log[at]


def test_a_game_is_cut_off_at_the_move_limit():
    setup = setup_for("line-of-sight", ["random", "random"])
    log, ending = play_out(setup, setup.make_rules(), 7)
    assert (len(log), ending) == (7, None)


def test_the_history_uses_names():
    history = start("line-of-sight", log=TWO_OUT[:3]).history(PUBLIC)
    assert [remark.text for remark in history] == [
        "Ruby rolls 1 and 1",
        "Ruby enters a sentry",
        "Sky rolls 1 and 2",
        "Sky needs an even total to enter",
    ]


def test_the_verdict_names_the_winners_or_the_one_loser():
    setup = setup_for("donkey-kong", 4)
    verdicts = [setup.verdict(seats) for seats in ((), (1,), (0, 2), (0, 1, 3))]
    assert verdicts == ["A draw", "Sky wins", "Ruby and Goldie win", "Ruby, Sky and Fern win"]
    assert setup_for("season-salad", 4).verdict((0, 1, 3)) == "Goldie loses"


def test_a_play_out_is_the_game_that_the_table_would_play():
    kinds = ["random", "normal"]
    screen = Screen(start("line-of-sight", kinds, seed=5), size=(320, 180))
    screen.play_on()
    assert screen.match.log == played("line-of-sight", kinds, seed=5).log
