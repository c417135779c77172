"""Print, from the help page."""

import time

import pygame
import pytest
from pypdf import PdfReader

from engine.errors import UserError
from engine.scenes.help import HelpScene
from engine.shell.desktop import open_on_desktop
from tests.matches import start
from tests.scenes.test_layout import faults
from tests.screen import Screen


def at_the_dialog(by="mouse"):
    screen = Screen(start("liars-dice"), by=by, size=(960, 540), text_size="double")
    screen.press(pygame.K_F1)
    screen.choose("print")
    return screen


def wait_for_the_worker(screen):
    while "stop" in screen.keys:
        time.sleep(0.05)
        screen.send()
    screen.send()


def test_a_pdf_is_made_beside_an_earlier_one_and_can_be_opened(home, monkeypatch):
    opened, earlier = [], home / "prints" / "liars-dice.pdf"
    monkeypatch.setattr("engine.shell.desktop.open_on_desktop", opened.append)
    earlier.parent.mkdir(parents=True)
    earlier.write_text("mine")
    screen = at_the_dialog(by="keys")
    assert list(faults(screen)) == []
    for key in ("paper", "players", "make"):
        screen.choose(key)
    wait_for_the_worker(screen)
    assert list(faults(screen)) == []
    screen.choose("open")
    screen.choose("folder")
    assert opened == [earlier.with_name("liars-dice-2.pdf"), earlier.parent]
    assert "For 2 players" in PdfReader(opened[0]).pages[0].extract_text()
    assert (earlier.read_text(), screen.app.settings.paper) == ("mine", "letter")


def test_stopping_writes_nothing(home):
    screen = at_the_dialog()
    screen.choose("make")
    job = screen.scene._job
    screen.press(pygame.K_ESCAPE)
    job._thread.join()
    assert isinstance(screen.scene, HelpScene)
    assert not (home / "prints").exists()


def test_a_folder_that_cannot_be_written_is_named_and_may_be_tried_again(home):
    screen = at_the_dialog()
    home.mkdir(exist_ok=True)
    (home / "prints").write_text("in the way")
    screen.choose("make")
    wait_for_the_worker(screen)
    assert "cannot be written" in screen.scene.failure
    assert "make" in screen.keys


def test_a_file_that_has_gone_is_not_opened(tmp_path):
    with pytest.raises(UserError, match="no longer there"):
        open_on_desktop(tmp_path / "gone.pdf")
