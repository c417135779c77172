import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.draw.fonts import Line
from engine.draw.sprites import Sprites
from engine.geometry import Box
from tests.matches import start
from tests.screen import Screen


def widths(text_size):
    """Of every line that is drawn at a table, in a notice, in the pause menu and in the help."""
    screen = Screen(start("tic-tac-foot"), text_size=text_size)
    screen.app.notices.say("Not there.")
    screen.wait(0.7, step=0.7)
    screen.press(pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_F1)
    keys = (key for key in screen.shell.sprites._surfaces if isinstance(key, tuple))
    return {key[0].text.strip(): key[0].width for key in keys if isinstance(key[0], Line)}


def test_at_200_percent_what_must_be_read_is_twice_as_large_and_the_board_grows_too():
    normal, double = widths("normal"), widths("double")
    for words in ("Flip", "Not there.", "Resume", "The aim"):
        assert double[words] / normal[words] == pytest.approx(2, abs=0.1), words
    assert double["Flip me!"] > 1.1 * normal["Flip me!"]


def test_a_paragraph_grows_as_far_as_its_box_allows():
    canvas = Canvas(Sprites(), (1280, 720), 1)
    canvas.want_text(2)
    roomy, low = (canvas.paragraph("Roll.", Box(0, 0, 300, h), 20, "#ffffff") for h in (99, 44))
    assert roomy == pytest.approx(40 * 1.36)
    assert 40 < low <= 45
