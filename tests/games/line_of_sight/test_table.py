import pytest

from engine.scenes.results.results import ResultsScene
from games.line_of_sight.rules.controller import spell
from games.line_of_sight.rules.state import OUT, Fight, State
from games.line_of_sight.table import table as table_module
from tests.matches import stage, start
from tests.screen import Screen


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_two_people_play_to_the_end(by):
    screen = Screen(start("line-of-sight", seed=1), by=by)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_sentry_that_cannot_enter_says_why():
    log = ["roll 1 1", "enter", "roll 1 2", "roll 2 2", "enter", "roll 1 2", "roll 1 2"]
    screen = Screen(start("line-of-sight", options={"tokens": "3"}, log=log))
    screen.choose("enter")
    assert "even total, and 3 is odd" in screen.notice
    assert screen.match.log == log


def test_a_fight_plays_out_on_the_monitor_and_the_loser_is_dizzy():
    match = start("line-of-sight", log=["roll 3 3", "enter", "roll 3 3", "enter"], seed=3)
    screen, moods = Screen(match, size=(640, 360), speed="normal"), set()
    while not screen.game.session.open_ask:
        if duel := screen.table.animation.fight:
            moods.add(tuple(foe.mood for foe in duel.foes))
        screen.wait(0.1, step=0.1)
    grey_won = match.state.tokens[1] != (0, 0)
    assert moods == {("alert", "alert"), ("happy", "dizzy") if grey_won else ("dizzy", "happy")}


def test_the_monitor_hides_neither_sentry_in_any_fight_that_can_happen():
    match = start("line-of-sight", options={"tokens": "1"})
    table = Screen(match, size=(640, 360)).table
    steps = range(1, len(match.rules.layout.sides[0].loop) + 1)
    pairs = [((white,), (grey,)) for white in steps for grey in steps]
    fights = [tokens for tokens in pairs if match.rules.seen(tokens, 0, tokens[0][0])]
    assert fights
    for tokens in fights:
        table.show(State(tokens, fight=Fight(0, 0)))
        assert not any(
            table.animation.fight.monitor.inset(-20).holds(foe.eye)
            for foe in table.animation.fight.foes
        )


def test_the_winners_station_stays_lit_at_the_end():
    table = Screen(start("line-of-sight"), size=(640, 360)).table
    table.show(State(((OUT, OUT), (OUT, 7)), seat=1))
    assert table.animation.lit_seat == 0


def rolling(roll, **settings):
    """White's first roll has begun to be acted out."""
    screen = Screen(start("line-of-sight"), size=(640, 360), **settings)
    screen.match.play(roll)
    screen.game.presenter.follow(screen.game.presenter.eyes)
    return screen


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 0), ("normal", 0.2), ("instant", 0)])
def test_a_skipped_roll_leaves_its_own_dice_showing_and_makes_no_more_sound(speed, seconds):
    screen = rolling("roll 1 6", speed=speed)
    screen.wait(seconds)
    screen.game.presenter.hurry()
    assert [die.face for die in screen.table._panels[0].dice] == [1, 6]
    assert "parlour/refuse" not in screen.heard


def test_an_odd_total_is_explained_until_that_player_rolls_again():
    screen = rolling("roll 1 6")
    presenter, kept = screen.game.presenter, []
    for entry in ("roll 1 2", "roll 2 2"):
        screen.settle()
        kept.append(screen.table.animation.refused.get(0))
        screen.match.play(entry)
        presenter.follow(presenter.eyes)
    screen.settle()
    assert (kept, screen.table.animation.refused) == ([7, 7], {1: 3})


def test_a_seek_leaves_no_dice_or_reason_from_another_turn():
    screen = rolling("roll 1 6")
    screen.settle()
    screen.table.show(State(((0, 0), (0, 0)), seat=1, turns=9))
    assert not screen.table.animation.refused
    assert [die.face for die in screen.table._panels[0].dice] == [0, 0]


def test_the_outcome_s_tag_covers_no_step_of_the_trail(monkeypatch):
    boxes, draw = [], table_module.draw_tag
    monkeypatch.setattr(table_module, "draw_tag", lambda *a, **k: boxes.append(draw(*a, **k)))
    for step in range(1, 20, 2):
        match = start("line-of-sight", options={"tokens": "2"})
        stage(match, State(((step, 0), (0, 0)), dice=(2, 2)))
        screen = Screen(match, size=(320, 180))
        screen.point(spell(step))
        trail = (screen.table._area.spot(0, match.rules.walk(0, step, n)) for n in (1, 2, 3))
        assert not any(map(boxes[-1].inset(-12).holds, trail))


def test_the_opening_tip_tells_of_the_even_total_and_the_bridge():
    _, tip = Screen(start("line-of-sight"), size=(640, 360)).game._note()
    assert "even total" in tip
    assert "bridge" in tip


def test_out_is_not_said_of_a_sentry_that_enters():
    match = start("line-of-sight", log=["roll 1 1", "enter"])
    assert match.history(frozenset())[-1].text == "Ruby enters a sentry"
