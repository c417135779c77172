"""No file that a list shows can take it down, whatever reading that file does."""

import os
import time
from multiprocessing import active_children

import pygame
import pytest
from msgspec.structs import replace

from engine.draw import picture_cache
from engine.previews.previewers import TIME_LIMIT, LocalPreviewer, WorkerPreviewer
from engine.rules.game import Catalogue
from engine.rules.match import Match
from engine.rules.setup import arrange, seat_players
from engine.scenes.table.table import TableScene
from engine.storage.autosave import Autosave
from engine.storage.home import find_home
from engine.storage.settings import LastTable
from tests.matches import CATALOGUE
from tests.screen import Screen
from tests.workshop.boards import copy_of

GAME = CATALOGUE["line-of-sight"]
PLAYERS = seat_players(["human", "human"])
FAULTS = {"Hang": "takes over", "Die": "crash", "Raise": "ZeroDivisionError"}
each_fault = pytest.mark.parametrize("fault", FAULTS)


def read_with_faults(board, problems):
    """A reader that fails in the way that the board's title says."""
    if board.title in FAULTS and os.environ["WINDOW_PROCESS"] == str(os.getpid()):
        pytest.fail("the window's own process read a file that nobody opened")
    if board.title == "Hang":
        time.sleep(600)
    if board.title == "Die":
        os._exit(1)
    if board.title == "Raise":
        raise ZeroDivisionError
    return GAME.workings.survey.read(board, problems)


def unpack_with_faults():
    return replace(GAME.workings, survey=replace(GAME.workings.survey, read=read_with_faults))


FAULTY = Catalogue(replace(g, unpack=unpack_with_faults) if g is GAME else g for g in CATALOGUE)


@pytest.fixture
def window(monkeypatch):
    """Opens screens that have real workers, and sees that none outlives its screen."""
    monkeypatch.setenv("WINDOW_PROCESS", str(os.getpid()))
    screens = []

    def open_screen(remembered=None, previewer=WorkerPreviewer):
        tables = {GAME.id: LastTable(PLAYERS, {}, str(remembered))} if remembered else {}
        screens.append(
            Screen(size=(640, 360), catalogue=FAULTY, previewer=previewer, tables=tables)
        )
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.shell.close()
    assert not active_children()


def board_called(title):
    path = copy_of(GAME.id)
    text = path.read_text(encoding="utf-8")
    old = text.split('name="title" value="')[1].split('"')[0]
    path.write_text(text.replace(f'value="{old}"', f'value="{title}"'), encoding="utf-8")
    return path


def save_on(path):
    Autosave(find_home(), Match(arrange(GAME, PLAYERS, board=path)), pytest.fail).write()


def until(screen, done, fault=""):
    """The scenes' clock stands still, unless a hang is to be waited out."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if done():
            return
        time.sleep(0.01)
        screen.send(seconds=TIME_LIMIT / 20 if fault == "Hang" else 0)
    raise AssertionError("the preview never came")


def refusal(screen, key):
    return screen.scene.focus.find(key).refusal


def previews_on(screen):
    keys = {surface: key for key, surface in screen.shell.sprites._surfaces.items()}
    shown = (keys.get(mark[0]) for mark in screen.shell.display.marks)
    return [key for key in shown if repr(key).startswith("(('preview'")]


@each_fault
def test_the_library_outlives_its_latest_save(window, fault):
    save_on(board_called(fault))
    screen = window()
    until(screen, lambda: screen.notice, fault)
    assert FAULTS[fault] in screen.notice
    if fault != "Raise":  # the reader itself reports an exception, so such a file is safe to try
        assert FAULTS[fault] in refusal(screen, "Continue")
    screen.choose(GAME.id)
    screen.choose("Start")
    assert isinstance(screen.scene, TableScene)


@each_fault
def test_the_setup_screen_outlives_the_board_that_it_remembers(window, fault):
    screen = window(remembered=board_called(fault))
    screen.choose(GAME.id)
    screen.choose("Start")
    until(screen, lambda: screen.notice, fault)
    assert FAULTS[fault] in screen.notice
    screen.choose("map")
    screen.choose("Start")
    assert isinstance(screen.scene, TableScene)


@pytest.mark.parametrize("fault", ["Hang", "Die"])  # the reader itself reports an exception
def test_the_workshop_outlives_a_map_and_shows_the_others(window, fault):
    bad = board_called(fault)
    good = board_called("Sound").parent.rename(bad.parent.with_name("zzz"))
    screen = window()
    screen.choose("Workshop")
    until(screen, lambda: refusal(screen, bad), fault)
    assert FAULTS[fault] in refusal(screen, bad)
    cards = [key for key in screen.keys if getattr(key, "suffix", "") == ".tmx"]
    assert good in [card.parent for card in cards]
    until(screen, lambda: len(previews_on(screen)) == len(cards) - 1)


def test_start_waits_for_a_board_that_is_still_being_read(window):
    screen = window(remembered=board_called("Sound"))
    screen.choose(GAME.id)
    screen.choose("Start")
    until(screen, lambda: isinstance(screen.scene, TableScene))
    assert screen.match.setup.plan.board.title == "Sound"


def test_a_board_that_was_mended_is_read_again_when_it_is_chosen_again(window):
    path = board_called("Sound")
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    screen = window(remembered=path, previewer=LocalPreviewer)
    screen.choose(GAME.id)
    until(screen, lambda: refusal(screen, "Start"))
    path.write_bytes(whole)
    screen.point("map")
    screen.press(pygame.K_RIGHT, pygame.K_LEFT)
    screen.choose("Start")
    assert screen.match.setup.plan.board.title == "Sound"


def test_a_board_can_be_played_when_no_worker_can_be_started(window, monkeypatch):
    def refuse(*_):
        raise BlockingIOError

    monkeypatch.setattr("engine.workers.Worker", refuse)
    screen = window(remembered=board_called("Sound"))
    screen.choose(GAME.id)
    screen.choose("Start")
    assert screen.match.setup.plan.board.title == "Sound"


def test_a_worker_ends_when_its_list_is_left(window):
    save_on(board_called("Hang"))
    screen = window()
    until(screen, active_children)
    screen.choose("Settings")
    assert not active_children()


def test_a_worker_ends_when_idle_and_the_next_start_needs_none(window):
    save_on(board_called("Sound"))
    first = window()
    until(first, lambda: previews_on(first))
    first.wait(5, step=1)
    assert not active_children()
    second = window()
    assert second.pixels() == first.pixels()
    second.wait(0.1)
    assert not active_children()


def test_a_preview_is_stretched_to_a_new_window_until_it_is_made_again(window):
    save_on(board_called("Sound"))
    screen = window(previewer=LocalPreviewer)
    until(screen, lambda: previews_on(screen))
    screen.resize((800, 450))
    (stretched,) = previews_on(screen)
    screen.send()
    assert previews_on(screen) not in ([], [stretched])


def kept_preview(window, path):
    """Whether the setup screen has the board's picture from its first frame."""
    screen = window(remembered=path, previewer=LocalPreviewer)
    screen.point(GAME.id)
    screen.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0))
    kept = bool(previews_on(screen))
    until(screen, lambda: previews_on(screen))
    return kept


def test_a_preview_is_kept_until_a_file_of_its_map_changes(window):
    path = board_called("Sound")
    assert [kept_preview(window, path) for _ in range(2)] == [False, True]
    for changed in (path, next(path.parent.rglob("*.svg"))):
        changed.write_bytes(changed.read_bytes() + b"\n")
        assert not kept_preview(window, path)


@pytest.mark.parametrize("file", ["assets/art/game/token.svg", "games/game/table.py"])
def test_a_preview_is_kept_until_a_table_or_its_art_changes(window, tmp_path, monkeypatch, file):
    monkeypatch.setattr(picture_cache, "ROOT", tmp_path)
    (tmp_path / file).parent.mkdir(parents=True)
    kept = []
    for text in ("as it was", None, "after an edit"):
        if text:
            (tmp_path / file).write_text(text)
        picture_cache.program_stamp.cache_clear()
        kept.append(kept_preview(window, GAME.map))
    picture_cache.program_stamp.cache_clear()
    assert kept == [False, True, False]


@pytest.mark.parametrize("game", CATALOGUE.surveys)
def test_each_game_with_a_board_shows_its_opening(window, game):
    screen = window()
    screen.choose(CATALOGUE[game].boxes[0].key)
    screen.send()
    assert previews_on(screen)
    assert not active_children()
