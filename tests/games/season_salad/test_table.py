import pygame
import pytest

from engine.draw.motion import Performance
from engine.draw.piece import Piece
from engine.rules.controller import PUBLIC
from engine.scenes.results.results import ResultsScene
from games.season_salad.rules.state import Phase
from tests.games.season_salad.positions import GAME, picnic
from tests.lettering import words
from tests.matches import CATALOGUE, played, start
from tests.screen import Screen

SMALL = (640, 360)
ALONE = ["human", "normal", "easy"]


def quiz(hand, **more):
    match = picnic(hand, "winter", "ice-cream", quiz=True, phase=Phase.CHECK, seats=ALONE)
    return Screen(match, **more)


@pytest.mark.parametrize("by", ["mouse", "keys"])
@pytest.mark.parametrize(
    ("seats", "quizzed"), [(8, "off"), (3, "on"), (ALONE, "off"), (ALONE, "on")]
)
def test_people_play_to_the_end(by, seats, quizzed):
    screen = Screen(start(GAME, seats, {"quiz": quizzed}, seed=1), by=by, size=SMALL)
    screen.play_on(level="easy")
    assert isinstance(screen.scene, ResultsScene)
    assert ("parlour/look" in screen.heard) == (seats == 3)


def test_a_person_may_look_at_their_hand_before_picking_and_it_is_hidden_afterwards():
    screen = Screen(picnic("apple lemon", "autumn winter", "fig ice-cream"), size=SMALL)
    assert "apple" not in screen.keys
    screen.look()
    screen.choose("apple")
    assert "your own card" in screen.notice
    screen.choose("pick 2")
    screen.settle()
    screen.choose("Hide (F)")
    assert screen.game.presenter.eyes == PUBLIC


def test_two_fruit_are_refused_with_the_reason_and_change_nothing():
    screen = quiz("apple lemon autumn")
    screen.choose("apple")
    screen.choose("lemon")
    assert "Two fruit are not a pair" in screen.notice
    assert screen.match.log == []


def test_a_card_chosen_twice_is_put_back_and_a_pair_may_be_made_season_first():
    screen = quiz("apple lemon autumn")
    for card in ("lemon", "lemon", "autumn", "apple"):
        screen.choose(card)
    assert screen.match.log[0] == "pair autumn apple"


def test_a_hinted_pair_takes_one_key():
    screen = quiz("apple lemon autumn", by="keys")
    screen.press(pygame.K_h)
    screen.wait(0.1)
    screen.press(pygame.K_SPACE)
    assert screen.match.log[0] == "pair autumn apple"


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_every_card_of_the_largest_hand_can_be_reached(by):
    hand = (
        "spring apple pear grape fig plum peach kiwi lemon orange mango lychee cherry "
        "apricot pineapple persimmon clementine"
    )
    screen = quiz(hand, by=by)
    for card in hand.split():
        screen.point(card)
        assert screen.scene.focus.key == card


@pytest.mark.parametrize("quizzed", ["off", "on"])
def test_each_animation_leaves_every_card_where_the_next_position_has_it(quizzed):
    match = played(GAME, ["easy"] * 3, {"quiz": quizzed}, seed=2)
    table, eyes = Screen(start(GAME, ALONE, {"quiz": quizzed}), size=SMALL).table, frozenset({0})

    def picture():
        return [[(card.face, card.at) for card in hand] for hand in table._places.hands]

    table.show(match.view(eyes, 0))
    for at in range(1, len(match.positions)):
        for event in match.events(eyes, at):
            Performance(table.animate(event, match.view(eyes, at)), lambda sound: None).advance(99)
        acted = picture()
        table.show(match.view(eyes, at))
        assert acted == picture()


@pytest.mark.parametrize("preset", CATALOGUE[GAME].presets, ids=lambda preset: preset.name)
def test_three_people_play_each_preset_to_the_end(preset):
    screen = Screen(start(GAME, 3, dict(preset.options), seed=1), size=SMALL)
    screen.play_on(level="easy")
    assert isinstance(screen.scene, ResultsScene)


def test_a_click_on_your_own_plate_looks_at_your_hand():
    screen = Screen(picnic("apple lemon", "autumn winter", "fig ice-cream"), size=SMALL)
    screen.choose("plate")
    assert "apple" in screen.keys


def test_the_losers_ice_cream_stays_in_view_until_somebody_goes_on():
    screen = Screen(picnic("autumn ice-cream", "apple", "", seat=1, seats=3), size=SMALL)
    for entry in ("pick 1", "take autumn"):
        screen.match.play(entry)
        screen.game.presenter.follow(PUBLIC)
    screen.settle()
    assert screen.game.presenter.holding
    assert [card.face for card in screen.table._places.hands[0]] == ["ice-cream"]


def sorting(hand, **more):
    match = picnic(hand, "winter fig", "ice-cream", quiz=True, score="on", phase=Phase.SORT)
    screen = Screen(match, **{"size": SMALL} | more)
    screen.look()
    return screen


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_to_stop_at_a_cost_takes_a_second_press_that_names_it(by):
    screen = sorting("apple pear grape autumn autumn lemon", by=by)
    screen.choose("No more pairs")
    assert screen.match.log == []
    screen.choose("Lose 2 points")
    assert screen.match.log == ["done"]


def test_a_double_click_on_no_more_pairs_costs_nothing():
    screen = sorting("apple autumn lemon")
    pixel = screen.scene.focus.find("No more pairs").area.center
    for _ in range(2):
        screen.wait(0.6)
        screen.click(pixel)
    assert screen.match.log == []


def test_to_stop_at_no_cost_takes_one_press():
    screen = sorting("lemon autumn")
    screen.choose("No more pairs")
    assert screen.match.log == ["done"]


def test_a_wrong_try_is_called_wrong_with_its_cost_and_both_cards_are_crossed(monkeypatch):
    screen = sorting("mango autumn lemon", speed="normal")
    screen.choose("mango")
    screen.choose("autumn")
    screen.wait(0.7)
    assert "Wrong! Spring is mango season. That costs 1 point." in words(screen, monkeypatch)
    assert {card.face for card in screen.table._animation.crossed} == {"mango", "autumn"}


def test_the_room_is_shown_the_pairs_that_went_down_while_it_looked_away(monkeypatch):
    screen = sorting("apple autumn mango spring lemon peach")
    for card in ("apple", "autumn", "mango", "spring", "No more pairs"):
        screen.choose(card)
        screen.settle()
    assert screen.game.presenter.eyes == PUBLIC
    written = words(screen, monkeypatch)
    assert "Apple Autumn Mango Spring Just laid" in written


@pytest.mark.parametrize(("card", "lack"), [("autumn", "no fruit"), ("apple", "no season card")])
def test_a_hand_that_cannot_pair_is_asked_no_question(card, lack):
    screen = sorting(f"{card} ice-cream")
    screen.choose(card)
    assert lack in screen.table.prompt(screen.match.ask)


def test_a_safe_player_wears_a_rosette_which_is_nobodys_emblem(monkeypatch):
    drawn = []
    monkeypatch.setattr(Piece, "draw", lambda piece, canvas, name, *size: drawn.append(name))
    Screen(picnic("autumn ice-cream", "apple", ""), size=SMALL)
    assert set(drawn) == {"season-salad/rosette"}
