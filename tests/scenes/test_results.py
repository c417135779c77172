import pygame
import pytest
from msgspec.structs import replace

from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.practice import practice_from
from engine.scenes.library.library import LibraryScene
from engine.scenes.results.chart import ticks
from engine.scenes.results.results import ResultsScene
from engine.scenes.resuming import open_saved
from engine.scenes.table.table import TableScene
from engine.shell.scene import Scene
from engine.storage.saves import open_match
from tests.lettering import words
from tests.matches import CATALOGUE, played, start
from tests.saving import autosaved
from tests.screen import Screen

SMALL = (960, 540)
LOS = "line-of-sight"
either_way = pytest.mark.parametrize("by", ["mouse", "keys"])


class Blank(Scene):
    def draw(self, ui):
        pass


def finished(game=LOS, seed=8, **changes):
    whole = played(game, ["normal"] * 2, seed=seed)
    return Match(replace(start(game, 2, seed=seed).setup, **changes), whole.log)


def results(match, under=None, **settings):
    screen = Screen(size=SMALL, **settings)
    if under:
        screen.app.stack.push(under)
    screen.open(match)
    screen.settle()
    assert isinstance(screen.scene, ResultsScene)
    return screen


def test_the_running_score_keeps_each_name_on_its_side(monkeypatch):
    screen = results(finished())
    said = words(screen, monkeypatch)
    assert "1 – 0 Ruby Sky One game played" in said
    assert "were changed" not in said
    screen.choose("Rematch")
    again = Match(screen.match.setup, finished().log)  # the first seat wins, which is now Sky's
    assert "1 – 1 Ruby Sky All square" in words(results(again), monkeypatch)


@either_way
def test_another_game_takes_everybody_back_to_the_library(by):
    ruby, sky = finished().setup.players
    screen = results(finished(players=(ruby, replace(sky, kind="normal", away=True))), by=by)
    screen.app.stack.scenes[0] = library = Blank()  # the real one acts on the company at once
    screen.choose("Another game, same players")
    assert screen.scene is library
    assert screen.app.company == (ruby, sky)


@either_way
def test_a_game_of_an_evening_leads_on_to_the_scoreboard(by):
    scoreboard = Blank()
    screen = results(finished(occasion=Occasion(evening="tonight")), scoreboard, by=by)
    assert not {"rematch", "another"} & set(screen.keys)
    screen.wait(3, step=1)
    assert screen.scene.focus.key == "scoreboard"
    screen.choose("Scoreboard")
    assert screen.scene is scoreboard


def test_a_game_that_counts_for_less_says_why_and_a_stop_gets_no_fanfare(monkeypatch):
    setup = replace(start(LOS, 2, {"dice": "1"}).setup, occasion=Occasion(practice=True))
    match = Match(setup, played(LOS, ["normal"] * 2, {"dice": "1"}, limit=30).log)
    match.aids.update({"undo", "hints"})
    match.stop()
    screen = results(match)
    said = words(screen, monkeypatch)
    for told in ("stopped early", "counts for nothing", "with hints and undo", "were changed"):
        assert told in said
    assert match.ending.winners
    assert "parlour/win" not in screen.heard


def test_the_picture_is_of_this_game_though_another_was_shown_before():
    screen, pictures = Screen(size=SMALL), []
    for seed in (8, 2, 8):
        screen.app.stack.cut_to(1)
        screen.open(finished("tic-tac-foot", seed))
        screen.settle()
        pictures.append(
            pygame.image.tobytes(screen.shell.screen.subsurface(50, 125, 330, 210), "RGB")
        )
    assert pictures[0] == pictures[2] != pictures[1]


def test_the_dice_can_be_seen_in_place_of_the_chart(monkeypatch):
    screen = results(finished(), by="keys")
    assert "pulls clear" in words(screen, monkeypatch)
    screen.choose("throws")
    assert "pulls clear" not in words(screen, monkeypatch)


@pytest.mark.parametrize(
    ("low", "high", "marks"),
    [(0, 0, [0, 1]), (0, 132, [0, 50, 100, 150]), (-6, 0, [-6, -4, -2, 0]), (0.2, 1.4, [0, 1, 2])],
)
def test_a_scale_has_round_numbers(low, high, marks):
    assert list(ticks(low, high, 4)) == marks


@either_way
def test_playing_from_a_replay_leaves_the_save_and_the_records_as_they_were(by, home):
    old = finished()
    autosaved(old)
    (save,), (record,) = (home / "saves").iterdir(), (home / "records").iterdir()
    before = save.read_bytes()
    screen = Screen(by=by, size=SMALL)
    open_saved(screen.app, save)
    screen.send()
    screen.press(pygame.K_END)
    screen.choose("Play from here")
    assert "over" in screen.notice
    screen.press(pygame.K_PAGEUP)
    at = screen.scene.presenter.at
    screen.choose("Play from here")
    screen.choose("Play")
    assert [type(scene) for scene in screen.app.stack.scenes] == [LibraryScene, TableScene]
    screen.play_on(entries=at + 2)
    practice = screen.match
    assert practice.log[:at] == old.log[:at]
    (kept,) = set((home / "saves").iterdir()) - {save}
    resumed = open_match(kept, CATALOGUE)
    assert (resumed.log, resumed.luck) == (practice.log, practice.luck)
    assert resumed.setup.occasion == Occasion(practice=True)
    assert resumed.setup.seed != old.setup.seed
    practice.stop()
    autosaved(practice)
    assert (save.read_bytes(), [*(home / "records").iterdir()]) == (before, [record])


def test_the_hands_that_a_replay_showed_are_face_down_in_the_practice():
    screen = results(finished("liars-dice"))
    screen.choose("Watch the replay")
    screen.press(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    assert screen.scene.presenter.eyes == {0, 1}
    screen.choose("Play from here")
    screen.choose("Play")
    assert screen.match.setup.occasion.practice
    assert screen.game.presenter.eyes == frozenset()


def test_a_game_between_computers_is_taken_up_in_the_seat_that_is_to_play():
    match = played(LOS, ["normal"] * 2, seed=8)
    at = next(at for at, position in enumerate(match.positions) if position.ask.seat == 1)
    assert practice_from(match, at).setup.humans == {1}
