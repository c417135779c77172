import multiprocessing
import shutil
import time
from random import Random

import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.paths import MAPS
from engine.scenes.library.library import LibraryScene
from engine.scenes.table.table import TableScene
from engine.storage.maps import maps_in
from engine.workshop.overlay import describe
from engine.workshop.screens.workshop import WorkshopScene
from main import main
from tests.scenes.test_layout import SIZES, faults
from tests.scenes.test_monkey import EVENTS, NEVER, fidget
from tests.screen import Screen
from tests.window.xvfb import eventually
from tests.workshop.boards import LOOSE_BRIDGE, MISSPELT, MOVED_LANE, SHORT_BRIDGE, copy_of, edit

SMALL = (640, 360)
BY = pytest.mark.parametrize("by", ["mouse", "keys"])


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The maps that Tiled was asked to open."""
    paths = []
    monkeypatch.setattr("engine.workshop.screens.workshop.find_tiled", lambda _: "tiled")
    monkeypatch.setattr(
        "engine.workshop.screens.workshop.open_in_tiled", lambda _, path: paths.append(path)
    )
    return paths


@pytest.fixture
def written(monkeypatch):
    """Every paragraph that has been drawn."""
    paragraphs, draw = [], Canvas.paragraph

    def paragraph(canvas, text, *more, **named):
        paragraphs.append(text)
        return draw(canvas, text, *more, **named)

    monkeypatch.setattr(Canvas, "paragraph", paragraph)
    return paragraphs


def workshop_on(path, **more):
    screen = Screen(size=SMALL, **more)
    screen.app.stack.replace(WorkshopScene(screen.app, path))
    screen.send()
    return screen


def until(screen, done):
    for _ in range(6000):
        if done():
            return screen.wait(0.5, step=0.5)
        time.sleep(0.02)
        screen.send(seconds=0.02)
    raise AssertionError("the lab never got there")


@BY
def test_a_designer_copies_edits_plays_and_comes_back(by, opened):
    screen = Screen(by=by, size=SMALL)
    screen.choose("Workshop")
    screen.choose(MAPS / "line-of-sight.tmx")
    screen.choose("Open in Tiled")
    assert "Copy it" in screen.notice
    screen.choose("Copy this board")
    workshop, (path,) = screen.scene, opened
    before = workshop.live.good.fingerprint
    screen.choose("Players and options (O)")
    screen.point(("option", "tokens"))
    screen.press(pygame.K_RIGHT)
    screen.choose("Done")
    edit(path, *SHORT_BRIDGE)
    screen.choose("Play (P)")  # sooner than the next look at the disk
    assert screen.match.setup.plan.fingerprint != before
    assert screen.match.setup.options["tokens"] == workshop.trial.options["tokens"] != "2"
    screen.press(pygame.K_ESCAPE)
    screen.choose("Save and leave")
    assert screen.scene is workshop
    screen.choose("Boards")
    assert screen.keys[0] == path
    screen.choose("Library")
    assert [type(scene) for scene in screen.app.stack.scenes] == [LibraryScene]


def test_one_key_starts_a_game_and_its_results_lead_back():
    screen = workshop_on(MAPS / "tic-tac-foot.tmx")
    workshop = screen.scene
    screen.press(pygame.K_p)
    assert isinstance(screen.scene, TableScene)
    screen.play_on()
    screen.wait(1, step=0.5)
    screen.press(pygame.K_ESCAPE)
    assert screen.scene is workshop


@pytest.mark.parametrize("path", maps_in(MAPS), ids=lambda path: path.stem)
def test_each_type_on_a_shipped_board_can_be_hidden_and_each_thing_described(path):
    screen = workshop_on(path, by="keys")
    stage = screen.scene.stage
    screen.point(("type", stage.things[-1].type))
    screen.press(pygame.K_RIGHT)
    board = screen.shell.screen.subsurface(12, 40, 440, 280)
    shown = pygame.image.tobytes(board, "RGB")
    screen.press(pygame.K_SPACE)
    screen.point("Play (P)")
    assert pygame.image.tobytes(board, "RGB") != shown
    assert all(str(t.place) in describe(stage.shown.board, t) for t in stage.things)


def test_a_space_under_the_pointer_tells_its_step_on_each_track():
    stage = workshop_on(MAPS / "line-of-sight.tmx").scene.stage
    exit_ = stage.thing_at(stage.frame.centre, frozenset())
    assert exit_.type == "end"
    assert "Step 20 of Grey, step 20 of White" in describe(stage.shown.board, exit_)


def test_a_broken_save_is_marked_on_the_last_good_board_which_can_still_be_played():
    screen = workshop_on(copy_of("line-of-sight"))
    workshop, good, clean = screen.scene, screen.scene.live.good, screen.pixels()
    edit(workshop.live.path, *LOOSE_BRIDGE)
    screen.wait(0.4)
    assert workshop.stage.shown is good
    ((_, pin),) = workshop.stage.pins()
    screen.choose("swap")
    assert workshop.stage.shown is workshop.live.reading.found
    assert workshop.stage.thing_at(pin, frozenset()).type == "bridge"
    screen.press(pygame.K_p)
    assert screen.match.setup.plan is good
    edit(workshop.live.path, *reversed(LOOSE_BRIDGE))
    screen.app.notices.hush()
    screen.app.stack.cut_to(1)
    screen.send()
    assert screen.pixels() == clean


def test_a_broken_save_with_new_work_is_shown_itself_until_the_designer_says_otherwise():
    screen = workshop_on(copy_of("line-of-sight"))
    workshop, live = screen.scene, screen.scene.live

    def shown_after(*change):
        edit(live.path, *change)
        screen.wait(0.4)
        return workshop.stage.shown

    assert shown_after(*LOOSE_BRIDGE) is live.good
    assert shown_after(*MOVED_LANE) is live.reading.found is not live.good
    screen.press(pygame.K_v)
    assert shown_after("Top row", "North") is live.good is not live.reading.found
    assert shown_after(*reversed(LOOSE_BRIDGE)) is live.reading.plan
    edit(live.path, *LOOSE_BRIDGE)
    assert shown_after(*reversed(MOVED_LANE)) is live.reading.found is not live.good


def test_pointing_tells_of_a_thing_beside_the_problems_and_tells_unnamed_tracks_apart(written):
    path = edit(copy_of("line-of-sight"), *LOOSE_BRIDGE)
    screen = workshop_on(edit(edit(path, 'name="White"', ""), 'name="Grey"', ""))
    x, y = screen.scene.stage.frame.centre
    screen.hover((x / 2, y / 2))
    assert ("problem", 0) in screen.keys
    assert "20 of the loop (side grey), step 20 of the loop (side white)" in written[-1]


@BY
def test_every_one_of_many_problems_can_be_reached(by):
    path = edit(copy_of("line-of-sight"), *MISSPELT)
    strays = "".join(f'<object id="{n}" type="x{n}" x="{n}" y="9"/>' for n in range(100, 112))
    screen = workshop_on(edit(path, "</map>", f"<objectgroup>{strays}</objectgroup></map>"), by=by)
    listed = set()
    for _ in range(8):
        listed |= {s.key[1] for s in screen.spots if s.keyboard and s.key[0] == "problem"}
        screen.choose("page")
    assert listed == set(range(13))
    screen.choose("Play (P)")
    assert "until its errors are mended" in screen.notice


def test_a_file_that_is_no_map_yet_is_waited_for():
    path = copy_of("tic-tac-foot")
    whole = path.read_bytes()
    path.write_bytes(b"\xff\x00")
    screen = workshop_on(path)
    for key in ("types", "Copy this board", "Balance lab (L)", "Players and options (O)"):
        screen.choose(key)
    assert screen.scene.stage is None
    path.write_bytes(whole)
    screen.wait(0.4)
    assert screen.scene.stage.shown is screen.scene.live.good


def test_an_idle_workshop_paints_nothing():
    screen = workshop_on(MAPS / "line-of-sight.tmx")
    assert not any(screen.shell.frame([], 0.1) for _ in range(20))


def test_the_command_names_a_map_that_is_not_there(capsys):
    assert main(["workshop", "nowhere.tmx"]) == 1
    assert "nowhere.tmx: there is no such file" in capsys.readouterr().err


def test_the_lab_runs_again_on_a_save_and_its_report_can_be_kept(home, written):
    screen = workshop_on(copy_of("line-of-sight"))
    path, screen.scene.trial.games = screen.scene.live.path, 20
    screen.press(pygame.K_l)
    lab = screen.scene
    until(screen, lambda: not lab.study.running)
    first = lab.shown.findings
    assert (first.games, lab.shown.baseline) == (20, None)
    edit(path, *SHORT_BRIDGE)
    screen.wait(0.4)
    until(screen, lambda: not lab.study.running)
    assert lab.shown.findings.fingerprint != first.fingerprint
    assert lab.shown.baseline.findings.lengths == first.lengths
    assert written[-1].startswith("Played 20 games, 10 against random and 20 on the shipped board.")
    screen.choose("against")
    assert written[-1] == "Choose Run to use these settings."
    screen.choose("Save the report")
    assert len(list((home / "lab").glob("*.png"))) == 1


@pytest.mark.parametrize(("by", "way_out"), [("mouse", "run"), ("keys", "Back")])
def test_a_run_that_is_stopped_or_left_ends_its_workers_and_is_not_kept(by, way_out, home):
    before = set(multiprocessing.active_children())
    screen = Screen(by=by, size=SMALL)
    screen.choose("Workshop")
    screen.choose("liars-dice")
    study = screen.scene.study
    screen.choose(way_out)
    until(screen, lambda: not study.running)
    assert study.progress.played < study.progress.total
    assert set(multiprocessing.active_children()) <= before
    assert not (home / "lab").exists()


def test_a_map_that_turns_into_another_games_leaves_the_lab_and_is_played_as_that_game():
    other = copy_of("tic-tac-foot")
    screen = workshop_on(shutil.copy(other, other.with_name("mine.tmx")))
    screen.press(pygame.K_l)
    study = screen.scene.study
    shutil.copytree(copy_of("line-of-sight").parent, other.parent, dirs_exist_ok=True)
    other.with_name("my-line-of-sight.tmx").replace(other.with_name("mine.tmx"))
    screen.wait(0.4)
    screen.press(pygame.K_p)
    assert screen.match.setup.game.id == "line-of-sight"
    until(screen, lambda: not study.running)


@pytest.mark.parametrize(
    "slip",
    [
        (LOOSE_BRIDGE[0], "0,0 600000,600000"),
        ('x="148" y="4" width="712" height="48"', 'x="-4000" y="-4000" width="9000" height="9000"'),
        ('width="14" height="11" tilewidth="72"', 'width="256" height="256" tilewidth="2000"'),
    ],
)
def test_a_shape_dragged_far_off_the_map_costs_no_more_than_the_window(slip):
    screen = workshop_on(copy_of("line-of-sight"))
    reading = screen.scene.live.reading
    edit(screen.scene.live.path, *slip)
    screen.wait(0.4)
    assert screen.scene.live.reading is not reading
    assert max(mark[0].width for mark in screen.shell.display.marks) <= SMALL[0]


def test_a_monkey_neither_crashes_nor_sticks():
    rng, boards = Random(0), sorted(MAPS.glob("*.tmx"))
    for _ in range(max(2, EVENTS // 400)):
        screen = workshop_on(rng.choice(boards))
        for _ in range(80):
            for spot in screen.spots:
                spot.refusal = "Not now." if spot.label in NEVER - {"Workshop"} else spot.refusal
            fidget(screen, rng)
            if not screen.app.stack.scenes:
                break
        else:
            assert any(not spot.refusal for spot in screen.spots)
        screen.app.stack.cut_to(0)
        eventually(lambda: not multiprocessing.active_children())  # cancelling does not wait


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_scene_has_room_for_the_largest_text(size):
    screen, found = Screen(size=size, text_size="double"), []
    for key in ("Workshop", MAPS / "line-of-sight.tmx", "problems", "Balance lab (L)"):
        screen.choose(key)
        screen.wait(1)
        found += faults(screen)
    until(screen, lambda: not screen.scene.study.running)
    assert [*found, *faults(screen)] == []
