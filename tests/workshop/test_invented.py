"""A designer's own race in the workshop, in the lab and on paper."""

import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from engine.errors import UserError
from engine.geometry import Box
from engine.lab.playtest import Playtest
from engine.lab.study import study
from engine.paths import MAPS
from engine.previews.making import make_preview
from engine.previews.preview import Request, Subject
from engine.printing import title
from engine.printing.kit import kit_of
from engine.printing.pictures import rendered
from engine.rules.setup import arrange, seat_players
from engine.shell.desktop import open_on_desktop
from engine.storage.home import find_home
from engine.workshop.copying import new_game
from engine.workshop.insight import insight_of
from tests.matches import CATALOGUE
from tests.scenes.test_layout import faults
from tests.screen import Screen
from tests.workshop.boards import edit
from tests.workshop.test_scenes import workshop_on

RACE = CATALOGUE["race"]
FURTHER = 'name="move" type="int" value="3"', 'name="move" type="int" value="5"'


@pytest.fixture
def path():
    return new_game(RACE, "Snail Dash", find_home())


def setup_on(path):
    return arrange(RACE, seat_players(["easy", "easy"]), board=path)


def test_a_save_with_an_error_is_not_printed_even_before_the_workshop_has_noticed_it(path):
    screen = workshop_on(path)
    workshop, cards = screen.scene, path.with_name("cards.csv")
    edit(cards, "picnic.,1,,1,", "picnic.,1,,yes,")
    workshop._print()
    assert screen.scene is workshop
    screen.choose("print")
    assert screen.notice == "The map cannot be printed until its errors are mended."
    screen.wait(9, step=3)
    assert not [*faults(screen)]
    edit(cards, ",,yes,", ",,2,")
    screen.wait(0.4)
    screen.choose("print")
    assert screen.scene._setup.game.name == "Snail Dash"


def test_a_game_of_its_own_is_compared_only_with_its_own_last_run(path):
    def measure(board):
        return [*study(Playtest(setup_on(board), 4), "shipped", find_home(), 1)][-1]

    first = measure(path)
    assert first.baseline is None
    assert measure(MAPS / "race-spiral.tmx").baseline is None
    was = measure(edit(path, *FURTHER)).baseline
    assert (was.name, was.findings.fingerprint) == ("the last run", first.findings.fingerprint)


def test_the_starter_names_no_space_so_that_either_end_can_be_moved(path):
    assert not any(space.name for space in setup_on(path).plan.board.spaces)


def test_spaces_are_called_what_the_board_calls_them():
    names = [*insight_of(RACE, setup_on(MAPS / "race-forks.tmx").plan).names.values()]
    assert (names[0], names[16]) == ("the start", "space 16")
    assert {"the finish", "space A1"} <= set(names)


def test_the_cards_are_listed_with_what_they_do(path):
    edit(path.with_name("cards.csv"), "short cut.,1,4", "short cut.,1,")
    edit(path.with_name("cards.csv"), "You feel lucky.", "You feel so very lucky today. " * 5)
    screen = workshop_on(path)
    screen.choose("Cards")
    screen.point(("entry", 1))
    assert "You find a short cut. Nothing happens: 1 card" in screen.labels
    assert screen.scene.stage.insight.listing.about == "9 cards, 1 with no effect"
    assert not [*faults(screen)]


def test_a_folder_that_no_program_opens_is_given_by_its_path(path, monkeypatch):
    def no_program(*_, **__):
        raise OSError

    screen = workshop_on(path)
    monkeypatch.setattr("subprocess.Popen", no_program)
    monkeypatch.setattr("os.startfile", no_program, raising=False)
    screen.choose("Open its folder")
    assert screen.notice.endswith(f"the folder. You will find it at {path.parent}")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows starts no opener")
def test_an_opener_that_gives_up_is_reported(tmp_path, monkeypatch):
    failed = subprocess.Popen([sys.executable, "-c", "raise SystemExit(3)"])
    failed.wait()
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: failed)
    with pytest.raises(UserError, match="no program to open the folder"):
        open_on_desktop(tmp_path)


def test_a_shape_without_a_type_is_told_which_it_can_have(path):
    edit(
        path,
        '<object id="2" ',
        '<object id="99" x="9" y="9" width="50" height="50"/><object id="2" ',
    )
    (warning,) = workshop_on(path).scene.live.reading.problems
    assert warning.message.endswith('Give it the type "space", or delete it.')


def test_an_unpainted_race_is_pictured_by_its_board(path):
    class Sheet:
        def drawing(self, paint, shape, _):
            self.picture = rendered(paint, Box(0, 0, *shape), 40, 100)

        def text(self, *_, **__):
            pass

    def pictures():
        setup, sheet = setup_on(path), Sheet()
        title.titles(setup, kit_of(setup).board)[0].draw(sheet, Box(0, 0, 170, 140))
        requests = (Request(Subject(kind, path, "race"), (160, 100)) for kind in ("map", "cover"))
        previews = [make_preview(CATALOGUE, request).pixels for request in requests]
        return [pygame.image.tobytes(sheet.picture, "RGB"), *previews]

    before = pictures()
    edit(path, FURTHER[0], 'name="miss" type="int" value="1"')
    assert all(old != new for old, new in zip(before, pictures(), strict=True))


def test_a_box_shows_no_other_art_while_its_own_is_awaited():
    screen, drawn = Screen(size=(640, 360)), []
    path = new_game(RACE, "Snail Dash", find_home())
    canvas = SimpleNamespace(rect=lambda *_: drawn.append("blank"))
    screen.app.covers.draw(canvas, RACE.boxed("Snail Dash", board=path), Box(0, 0, 64, 40))
    assert drawn == ["blank"]
