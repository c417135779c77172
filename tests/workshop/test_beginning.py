"""From New blank board to a railway, on the screen."""

import re
import shutil

import pygame
import pytest

from engine.paths import MAPS
from engine.previews.preview import Subject
from engine.workshop.screens.workshop import WorkshopScene
from tests.games.rail_routes.positions import SHIPPED
from tests.scenes.test_layout import faults
from tests.screen import Screen
from tests.workshop.boards import copy_of, edit
from tests.workshop.test_scenes import BY, SMALL, opened, until, workshop_on  # noqa: F401

pytestmark = pytest.mark.usefixtures("opened")


@BY
def test_a_blank_board_becomes_a_coloured_railway_with_its_tickets(by):
    screen = Screen(by=by, size=(960, 540), text_size="double")
    screen.choose("Workshop")
    screen.choose("New blank board")
    screen.wait(0.4)
    found = [*faults(screen)]
    screen.choose("Rail Routes")
    assert [type(scene) for scene in screen.app.stack.scenes] == [WorkshopScene]
    live = screen.scene.live
    screen.choose("types")
    screen.choose("Colour the grey routes")
    assert "errors first" in screen.notice
    isle = SHIPPED[1].read_text(encoding="utf-8")
    railway = re.sub('<property name="colour".*', "", isle[isle.index('<objectgroup id="6"') :])
    edit(live.path, "</map>", railway)
    screen.wait(0.4)
    grey = live.good.fingerprint
    screen.choose("Colour the grey routes")
    coloured = live.good.fingerprint
    screen.choose("Write the tickets into the map")
    assert grey != coloured == live.good.fingerprint
    assert len(live.good.board.links_of("ticket")) == 30
    screen.wait(9, step=3)
    found += faults(screen)
    screen.choose("Undo")
    assert not live.good.board.links_of("ticket")
    screen.choose("Tickets")
    screen.point(("entry", 3))
    screen.wait(9, step=3)
    assert [*found, *faults(screen)] == []
    assert all(screen.labels)


def test_a_shipped_board_is_never_written_to():
    screen = workshop_on(SHIPPED[1])
    screen.choose("Write the tickets into the map")
    assert "Copy it" in screen.notice


def test_the_list_of_boards_follows_the_maps_folder():
    screen = Screen(size=SMALL)
    screen.choose("Workshop")
    path = copy_of("tic-tac-foot")
    screen.wait(1.2, step=0.2)
    assert screen.keys[0] == path
    edit(path, "Five by Five (copy)", "Renamed")
    screen.wait(2, step=0.2)
    assert screen.scene._gallery.get(Subject("map", path)).title == "Renamed"
    shutil.rmtree(path.parent)
    screen.wait(1.2, step=0.2)
    assert screen.keys[0].is_relative_to(MAPS)


def test_an_open_lab_shows_new_art_without_playing_again():
    screen = workshop_on(copy_of("tic-tac-foot"))
    path, screen.scene.trial.games = screen.scene.live.path, 2
    screen.press(pygame.K_l)
    study = screen.scene.study
    until(screen, lambda: not study.running)
    before = screen.pixels()
    edit(
        path.parent / "tic-tac-foot/blackboard.svg", "</svg>", '<circle r="900" fill="#f00"/></svg>'
    )
    screen.wait(0.6)
    assert screen.scene.study is study
    assert screen.pixels() != before
