import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT, Event

from engine.input.commands import Typed
from engine.input.key_bindings import Translator
from engine.ui.field import TextField

PASTE, SELECT_ALL = (pygame.K_v, pygame.KMOD_LCTRL), (pygame.K_a, pygame.KMOD_LMETA)
ALT_GR_V = pygame.K_v, pygame.KMOD_LCTRL | pygame.KMOD_RALT


def after(*inputs):
    field = TextField("Ruby", 8)
    for each in inputs:
        if isinstance(each, str):
            field.obey(Typed(each))
        else:
            key, mod = each if isinstance(each, tuple) else (each, 0)
            field.obey(Translator().command(Event(pygame.KEYDOWN, key=key, mod=mod, scancode=0)))
    return field.text


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\nA\x1bnn\r\nand more")


def test_typing_replaces_the_selected_text_but_the_space_that_opened_the_field_does_not():
    assert after(" ") == "Ruby"
    assert after(" ", "A", " ", "B") == "A B"
    assert after("A", SELECT_ALL, "B") == "B"
    assert after(K_BACKSPACE) == ""


def test_letters_come_and_go_at_the_caret():
    assert after(K_END, K_LEFT, K_BACKSPACE, "d") == "Rudy"
    assert after(K_HOME, K_BACKSPACE, K_RIGHT, K_DELETE, "o") == "Roby"


def test_a_full_field_keeps_what_it_has():
    assert after(K_HOME, "123456") == "1234Ruby"


def test_pasting_takes_one_line_without_control_characters():
    assert after(PASTE) == "A nn"
    assert after(ALT_GR_V) == "Ruby"


def test_a_letter_with_its_marks_is_stepped_over_erased_and_refused_whole():
    assert after("aकिb", K_LEFT, K_BACKSPACE) == "ab"
    assert after("a👍🏽b", K_HOME, K_RIGHT, K_DELETE) == "ab"
    assert after("aकि", K_LEFT, "b") == "abकि"
    assert after("1234567", "कि") == "1234567"
