from itertools import permutations

import pygame
import pytest
from pygame import Event

from engine.input.commands import Press, Typed
from engine.input.text_input import TextInput
from engine.scenes.players.player import PlayerScene
from tests.screen import Screen

ENTER = {"key": pygame.K_RETURN, "mod": 0, "scancode": pygame.KSCAN_RETURN}
COMMIT = {
    "key": [Event(pygame.KEYDOWN, ENTER), Event(pygame.KEYUP, ENTER)],
    "end": [Event(pygame.TEXTEDITING, text="", start=0, length=0)],
    "text": [Event(pygame.TEXTINPUT, text="山田")],
}


def composing(text):
    screen = Screen(size=(960, 540))
    assert screen.shell.field is None
    screen.app.stack.push(PlayerScene(screen.app, None, lambda *_: None))
    screen.wait(1, step=1)
    before = screen.pixels()
    screen.send(Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))
    assert screen.pixels() != before
    return screen


@pytest.mark.parametrize("order", [*permutations(COMMIT)], ids="-".join)
def test_the_enter_that_commits_a_name_leaves_its_field_open_and_the_next_closes_it(order):
    screen = composing("やまだ")
    for part in order:
        screen.send(*COMMIT[part])
    assert screen.shell.field
    screen.wait(0.7, step=0.7)
    screen.press(pygame.K_RETURN)
    assert (screen.scene._name.text, screen.shell.field) == ("山田", None)


def test_the_escape_that_gives_up_a_composition_does_not_close_the_dialog():
    screen = composing("ni")
    screen.press(pygame.K_ESCAPE)
    screen.send(*COMMIT["end"])
    assert screen.shell.field


def test_a_click_elsewhere_keeps_the_text_in_progress():
    screen = composing("김")
    screen.click((5, 5))
    assert (screen.scene._name.text, screen.shell.field) == ("김", None)


def test_outside_a_field_a_digits_key_types_it():
    seven = Press(shortcut="7")
    _, typed = TextInput().sift(seven, 0, in_field=False)
    assert isinstance(typed, Typed)
    assert typed.text == "7"
    assert TextInput().sift(seven, 0, in_field=True) == [seven]
