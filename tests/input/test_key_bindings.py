"""Events become commands, on any layout."""

import pygame
import pytest
from pygame import Event

from engine.input import keyboard_layout
from engine.input.commands import Click, Close, Do, Hover, RightClick, Wheel
from engine.input.key_bindings import Translator, calls

US = "qwertyuiopasdfghjkl;zxcvbnm,./1234567890"
LAYOUTS = {  # what is printed on the keys, in the order of US
    "US": US,
    "AZERTY": "azertyuiopqsdfghjklmwxcvbn,;:!&é\"'(-è_çà",
    "Dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz1234567890",
    "Russian": "йцукенгшщзфывапролджячсмитьбю.1234567890",
    "Hebrew": "/'קראטוןםפשדגכעיחלךףזסבהנמצתץ.1234567890",
}


def down(key, place=0, mod=0):
    return Event(pygame.KEYDOWN, key=key, scancode=place or key, mod=mod)


def press(key, place=0, mod=0):
    return Translator().command(down(key, place, mod))


@pytest.fixture
def on(monkeypatch):
    """Presses the key with this sign on a layout."""

    def press_on(layout, sign, mod=0):
        places = dict(zip(map(ord, LAYOUTS[layout]), keyboard_layout.places_of(US), strict=True))
        monkeypatch.setattr(keyboard_layout, "_place_of", lambda key: places.get(key, 0))
        return press(ord(sign), places[ord(sign)], mod)

    return press_on


@pytest.mark.parametrize(
    ("layout", "signs"),
    [("US", "zhl"), ("AZERTY", "zhl"), ("Dvorak", "zhl"), ("Russian", "ярд"), ("Hebrew", "זיך")],
)
def test_a_shortcut_goes_by_its_letter_or_else_by_its_place(layout, signs, on):
    undo, hint, liar = signs
    assert on(layout, undo, pygame.KMOD_LCTRL).does is Do.UNDO
    assert on(layout, hint).does is Do.HINT
    assert on(layout, liar).shortcut == "l"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_letter_and_digit_has_just_one_key(layout, on):
    shortcuts = [on(layout, sign).shortcut for sign in LAYOUTS[layout]]
    assert sorted(filter(None, shortcuts)) == sorted(filter(str.isalnum, US))


def test_the_keypad_has_the_digits_and_enter():
    assert press(pygame.K_KP3, pygame.KSCAN_KP_3).shortcut == "3"
    assert press(pygame.K_KP_ENTER).does is Do.ACT


def test_a_letter_with_a_modifier_is_no_shortcut():
    for mod in (pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LMETA):
        held = press(pygame.K_h, mod=mod)
        assert (held.does, held.shortcut) == (None, "")
    assert press(pygame.K_z, mod=pygame.KMOD_LMETA).does is Do.UNDO
    assert press(pygame.K_z, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT).does is None  # AltGr


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB])
def test_the_desktops_own_keys_choose_nothing(key):
    assert press(key, mod=pygame.KMOD_LALT).does is None


def test_shift_turns_tab_round():
    assert press(pygame.K_TAB, mod=pygame.KMOD_LSHIFT).does is Do.PREVIOUS


@pytest.mark.parametrize("release", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_a_held_key_acts_once_unless_it_steps(release):
    command = Translator().command
    assert [bool(command(down(pygame.K_SPACE))) for _ in range(2)] == [True, False]
    assert [bool(command(down(pygame.K_LEFT))) for _ in range(2)] == [True, True]
    command(Event(release, scancode=pygame.K_SPACE))
    assert command(down(pygame.K_SPACE))


def test_the_mouse_and_the_close_button():
    events = [Event(pygame.MOUSEBUTTONDOWN, pos=(1, 2), button=button) for button in (1, 3, 4)]
    events += [Event(pygame.MOUSEMOTION, pos=(1, 2), buttons=(1, 0, 0))]
    events += [Event(pygame.MOUSEWHEEL, y=-2), Event(pygame.QUIT)]
    commands = list(map(Translator().command, events))
    assert list(map(type, commands)) == [Click, RightClick, type(None), Hover, Wheel, Close]
    assert (commands[3].dragging, commands[4].down) == (True, 2)


def test_a_hotkey_may_be_a_letter_or_pygames_code(on):
    assert calls(on("Russian", "д"), "l")
    assert calls(on("Russian", "д"), pygame.K_l)
    assert calls(press(pygame.K_F2), pygame.K_F2)
    assert not calls(on("US", "k"), pygame.K_l)
