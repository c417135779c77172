import pygame
import pytest

from engine.scenes.results.results import ResultsScene
from games.lunar_lander.rules.cards import PARTS
from games.lunar_lander.rules.state import Phase
from games.lunar_lander.table.board import PADS
from games.lunar_lander.table.cards import box_of
from tests.games.lunar_lander.positions import ready, table
from tests.lettering import words
from tests.matches import play, stage, start
from tests.screen import Screen

SMALL = (640, 360)


def alone(match):
    """The same position, with computer players in every seat but the first."""
    seats = ["human"] + ["normal"] * (len(match.state.hands) - 1)
    return stage(start("lunar-lander", seats, match.setup.options), match.state)


@pytest.mark.parametrize(
    ("by", "seats", "options"),
    [("mouse", ["human", "normal"], {"scrap": "on"}), ("keys", 2, {"boosters": "4"})],
)
def test_people_play_to_the_end(by, seats, options):
    screen = Screen(
        start("lunar-lander", seats, options | {"goal": "1000"}, seed=1), by=by, size=SMALL
    )
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_space_draws_and_space_again_fits_the_best_part_for_a_gap():
    match = alone(table("hull-a gear-b gear-d", "", ships=["daa-"], pile=("dock-d",)))
    screen = Screen(match, size=SMALL)
    for _ in range(2):
        screen.settle()
        screen.tap(pygame.K_SPACE)
    assert match.log[:3] == ["draw", "deal dock-d", "fit gear-b"]


def test_rivals_decline_in_the_open_and_only_the_seller_goes_behind_the_curtain_again():
    match = table("hull-a", "gear-a", "dock-a")
    match.play("show hull-a")
    screen = Screen(match, size=SMALL, hands="curtain")
    for _ in range(2):
        assert screen.game.session.curtain is None
        screen.tap(pygame.K_n)
        screen.settle()
    assert screen.game.session.curtain == 0


def test_a_person_who_can_see_their_hand_starts_a_bid_by_picking_a_card():
    match = alone(table("gear-a", "hull-a", pile=("dock-d", "dock-d")))
    play(match, "draw", "deal dock-d", "pass", "show hull-a")
    screen = Screen(match, size=SMALL)
    screen.choose("add gear-a")
    screen.settle()
    screen.tap(pygame.K_SPACE)
    assert match.log[4:7] == ["look", "add gear-a", "offer"]


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_every_card_of_the_fullest_hand_can_be_reached(by):
    screen = Screen(alone(ready("----", " ".join(PARTS * 2))), by=by, size=SMALL)
    for part in PARTS:
        screen.point(f"fit {part}")
        assert screen.scene.focus.spot.move == f"fit {part}"


def test_the_hand_is_put_away_before_the_room_watches_a_landing():
    screen = Screen(ready("aaaa", "hull-b"), size=SMALL, speed="normal")
    screen.look()
    screen.choose("Launch")
    screen.wait(0.5)
    assert screen.game.presenter.busy
    assert not screen.game.presenter.eyes


def test_launching_half_a_ship_says_why():
    screen = Screen(alone(ready("a-aa", "hull-b")), size=SMALL)
    screen.choose("Launch")
    assert "no thruster" in screen.notice


def test_a_click_on_a_card_trades_it_only_after_choosing_trade():
    screen = Screen(alone(table("hull-a", "gear-a")), size=SMALL)
    screen.choose("show hull-a")
    assert (screen.match.log, "Draw before" in screen.notice) == ([], True)
    screen.choose("Trade (T)")
    screen.choose("show hull-a")
    assert screen.match.log[0] == "show hull-a"


def test_no_card_of_the_fullest_hand_is_a_sliver():
    assert all(box_of(part, PARTS).w > 70 and box_of(part, PARTS).h > 40 for part in PARTS)


@pytest.mark.parametrize("phase", [Phase.OPEN, Phase.BUILD])
def test_space_never_gives_up_a_go_while_the_hand_is_down(phase):
    screen = Screen(table("hull-a", "gear-a", phase=phase), size=SMALL)
    screen.tap(pygame.K_SPACE)
    assert (screen.match.log, screen.game.presenter.eyes) == ([], frozenset())
    assert "Press F" in screen.notice


def test_a_click_on_the_backs_of_a_hand_looks_at_it():
    screen = Screen(table("hull-a", "gear-a"), size=SMALL)
    screen.choose("hand")
    assert screen.game.presenter.eyes == {0}


@pytest.mark.parametrize(
    ("entries", "stays"),
    [
        (("launch", "landing 2"), True),
        (("boost hull-b", "roll 1"), True),
        (("boost hull-b", "roll 6"), False),
    ],
)
def test_the_end_of_a_ship_stays_until_the_room_goes_on(entries, stays):
    screen = Screen(ready("aaaa", "hull-b", boosters="4"), size=SMALL)
    for entry in entries:
        screen.match.play(entry)
        screen.game.presenter.follow(frozenset())
    screen.settle()
    assert screen.game.presenter.holding == stays


@pytest.mark.parametrize("looking", [False, True])
def test_a_whole_ship_is_shown_both_sides_of_the_gamble(looking, monkeypatch):
    screen = Screen(ready("aaaa", "hull-b", boosters="4"), size=SMALL)
    if looking:
        screen.look()
    written = words(screen, monkeypatch)
    assert "LAUNCH NOW" in written
    assert "RISK A BOOSTER" in written


def test_space_does_not_settle_the_gamble_unseen_and_boost_turns_the_hand_up():
    screen = Screen(ready("aaaa", "hull-b gear-d", boosters="4"), size=SMALL)
    screen.tap(pygame.K_SPACE)
    assert (screen.match.log, screen.game.presenter.eyes) == ([], frozenset())
    screen.choose("Boost")
    assert "boost hull-b" in screen.keys


def test_the_gamble_tells_nothing_of_a_hand_that_is_down():
    one, other = (Screen(ready("aaaa", p, boosters="4"), size=SMALL) for p in ("hull-a", "gear-d"))
    assert one.pixels() == other.pixels()


def test_a_half_made_offer_lies_face_down_while_the_hand_does(monkeypatch):
    match = table("hull-a", "gear-a dock-b")
    play(match, "show hull-a", "look", "add gear-a")
    screen = Screen(match, size=SMALL)
    screen.look()
    screen.choose("Hide (F)")
    written = words(screen, monkeypatch)
    assert "Face down" in written
    assert "Nothing yet" not in written
    screen.look()
    assert "Take back landing gear A" in screen.labels


@pytest.mark.parametrize(("ranks", "wants"), [("a-a-", "Thruster and gear"), ("aaaa", "Any part")])
def test_the_tray_says_what_the_seller_wants_and_covers_no_pad(ranks, wants, monkeypatch):
    match = table("hull-a", "gear-a", ships=[ranks], boosters="4")
    match.play("show hull-a")
    screen = Screen(match, size=SMALL)
    assert wants in words(screen, monkeypatch)
    assert screen.table._animation.tray.box.bottom < min(pad.y for pad in PADS.values())


def test_a_bay_lists_the_parts_that_were_seen_one_by_one(monkeypatch):
    match = table("dock-a", "hull-a hull-c")
    play(match, "show dock-a", "look", "add hull-a", "add hull-c", "offer")
    written = words(Screen(match, size=SMALL), monkeypatch)
    assert "Seen: Hull A, C" in written.replace("\N{NO-BREAK SPACE}", " ")


def test_the_pad_of_a_launch_is_marked_as_drawn_at_random(monkeypatch):
    match = ready("aaaa", "hull-b", scrap="on")
    play(match, "launch", "landing 5")
    assert "Drawn at random" in words(Screen(match, size=SMALL), monkeypatch)
