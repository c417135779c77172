import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.draw.effects import Effects
from engine.draw.motion import Performance
from engine.scenes.results.results import ResultsScene
from games.pretentiousness_and_piracy.rules import captions
from games.pretentiousness_and_piracy.rules.events import CashedIn, Cause, Converted, PaidRent
from games.pretentiousness_and_piracy.rules.state import Phase
from tests.games.pretentiousness_and_piracy.positions import (
    DARCY,
    ESTATES,
    GAME,
    LOT,
    PRIME,
    county,
    small_map,
)
from tests.matches import play, played, start
from tests.screen import Screen

SMALL = (640, 360)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_two_people_play_to_the_wedding(by):
    screen = Screen(start(GAME, 2, {"wedding-day": "40"}, seed=1), by=by, size=SMALL)
    screen.play_on(level="easy")
    assert isinstance(screen.scene, ResultsScene)


def test_a_map_with_no_art_and_no_ledger_is_played_to_the_end(tmp_path):
    screen = Screen(start(GAME, ["human", "easy"], board=small_map(tmp_path)), size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_one_key_each_seats_two_people_at_opposite_corners():
    screen = Screen(start(GAME), by="keys", size=SMALL)
    for _ in range(2):
        screen.tap(pygame.K_SPACE)
        screen.settle()
    assert screen.match.log == ["suitor darcy", "suitor collins"]


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_gem_is_sold_from_its_space_and_a_dearer_one_says_why_not(by):
    match = county(cash=[10], gems={PRIME: (0,), LOT: (1,), 9: (0,)})
    play(match, "roll 2 3")
    screen = Screen(match, by=by, size=SMALL)
    screen.choose(("space", PRIME))
    assert "cheapest gems" in screen.notice
    screen.choose(("space", 9))
    assert match.log[-1] == "sell 10"


def test_a_gem_is_bought_by_choosing_the_space_itself_and_can_be_undone():
    match = county()
    play(match, "roll 2 3")
    screen = Screen(match, size=SMALL)
    screen.choose(("space", 9))
    assert "only where you stand" in screen.notice
    screen.choose(("space", LOT))
    assert match.state.gems[LOT] == (0,)
    screen.settle()
    screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert match.state.gems[LOT] == ()


def test_the_offer_of_the_last_space_warns_who_would_win():
    gems = {step: (1,) for step in ESTATES if step not in (DARCY, LOT)}
    match = county(phase=Phase.BUY, at=[LOT], gems=gems)
    warning = captions.offer(match.rules, match.state, ["Ann", "Ben"])
    assert warning.endswith("ends the game, and Ben would win.")


def test_each_animation_leaves_the_purses_and_estates_as_the_next_position_has_them():
    match = played(GAME, ["easy"] * 3, {"wedding-day": "40", "pirate-every": "3"}, seed=2)
    table = Screen(start(GAME, 3), size=SMALL).table

    def picture():
        purses = [(purse.cash, purse.gems, purse.hearts) for purse in table._panels.purses]
        return purses, [(estate.owners, estate.cashed_in) for estate in table._area.estates]

    table.show(match.positions[3].state)
    for position in match.positions[4:]:
        for event in position.events:
            Performance(table.animate(event, position.state), lambda sound: None).advance(99)
        acted = picture()
        table.show(position.state)
        assert acted == picture()
    assert match.state.cause in (Cause.FULL, Cause.WEDDING)  # so there was a reckoning


def test_the_sidebar_has_the_same_numbers_as_a_purse_and_no_money_that_is_not_cash():
    match = played(GAME, ["normal"] * 2, seed=3, limit=120)
    screen = Screen(match, size=SMALL, speed="normal")
    purses = screen.table._panels.purses
    assert any(purse.promised for purse in purses)
    for purse, standing in zip(purses, screen.game.presenter.standings, strict=True):
        numbers = [int(word) for word in standing.text.split() if word.isdecimal()]
        assert numbers == [purse.hearts, purse.promised][: 1 + bool(purse.promised)]
        assert "$" not in standing.text


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_suitor_goes_by_choosing_a_lit_space_and_any_other_says_why_not(by):
    match = county(options={"carriage": "choice"})
    play(match, "roll 2 3")
    screen = Screen(match, by=by, size=SMALL)
    screen.choose(("space", 4))
    assert "2, 3 or 5" in screen.notice
    screen.choose(("space", 3))
    assert match.log[-1] == "go 3"


def test_the_underdog_is_told_what_the_pirate_would_do():
    match = county(3, {"helm": "underdog"}, phase=Phase.HELM, at=[0, LOT], gems={LOT: (0, 2)})
    words = captions.describe_raid(match.rules, match.state, LOT, ["Ann", "Ben", "Cy"])
    assert words == "The pirate would take $500 from Ben for you and burn a gem of yours or Cy’s."


@pytest.mark.parametrize(("hearts", "groom"), [([0, 3], "bingley"), ([0, 0], None)])
def test_a_sole_winner_is_wed_and_the_final_scores_stay_until_somebody_goes_on(hearts, groom):
    match = county(options={"wedding-day": "1"}, phase=Phase.BUY, seat=1, hearts=hearts)
    screen = Screen(match, size=SMALL)
    screen.choose("Pass")
    screen.wait(10, step=1)
    party = screen.table._wedding.party
    assert (party and party.groom.suitor) == groom
    assert screen.game.presenter.holding
    assert screen.game.presenter.standings == match.rules.standings(match.state)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_the_big_heart_holds_the_score_and_its_parts_stand_under_it(monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, words, *__, **___: written.append(words) or 0)
    match = county(hearts=[11, 8], cash=[500, 3000])
    Screen(match, size=SMALL)
    assert [match.rules.points(match.state, seat) for seat in (0, 1)] == [12, 14]
    assert {"12", "14", "11 + 1 for wealth", "8 + 6 for wealth"} <= set(written)


def test_the_score_holds_still_while_wealth_becomes_hearts():
    match = county(hearts=[8], cash=[3000])
    table = Screen(match, size=SMALL).table
    purse = table._panels.purses[0]
    acting = Performance(table.animate(Converted(0, 6, 125), match.state), lambda sound: None)
    while acting.advance(0.05) is None:
        assert purse.hearts + purse.promised == 14
    assert (purse.hearts, purse.promised) == (14, 0)


def test_no_sum_floats_over_the_purses(monkeypatch):
    places = []
    monkeypatch.setattr(Effects, "rise", lambda _, text, at, *__: places.append(at) or iter(()))
    match = county(at=[LOT])
    table = Screen(match, size=SMALL).table
    for event in (PaidRent(0, 1, 25), CashedIn(0, 1, 125)):
        Performance(table.animate(event, match.state), lambda sound: None).advance(99)
    assert places == [table._area.house(LOT)]
