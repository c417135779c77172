import pygame
import pytest

from engine.input.commands import Press
from engine.input.key_bindings import Translator
from games.paperboy.table.keys import Keyboard, objection

P, Z = Press(place=pygame.KSCAN_P), Press(place=pygame.KSCAN_Z)


def test_the_twenty_default_keys_are_named_as_the_layout_prints_them():
    pygame.display.init()
    keyboard = Keyboard({})
    names = ["".join(keyboard.names(corner)) for corner in range(4)]
    assert names == ["ZXCVA", "1234Q", "7890P", "M,./L"]


def test_a_key_that_is_in_use_changes_places_with_the_old_one():
    kept = {}
    Keyboard(kept).bind(0, 0, pygame.KSCAN_P)
    keyboard = Keyboard(kept)
    assert (keyboard.find(P), keyboard.find(Z)) == ((0, 0), (2, 4))
    keyboard.reset()
    assert Keyboard(kept).find(Z) == (0, 0)


@pytest.mark.parametrize(
    ("scancode", "name"), [(pygame.KSCAN_KP_7, "N7"), (pygame.KSCAN_F5, "F5"), (170, "#170")]
)
def test_a_key_with_no_letter_has_a_name(scancode, name):
    keyboard = Keyboard({})
    keyboard.bind(0, 0, scancode)
    assert keyboard.names(0)[0] == name


@pytest.mark.parametrize("stored", ["", "x", "4 5", "4 " * 20, " ".join(map(str, range(-5, 15)))])
def test_damaged_settings_give_the_default_keys(stored):
    assert Keyboard({"keys": stored}).find(Z) == (0, 0)


@pytest.mark.parametrize("name", ["SPACE", "RETURN", "TAB", "LEFT", "LSHIFT", "LCTRL", "CAPSLOCK"])
def test_the_common_keys_and_the_modifiers_cannot_be_chosen(name):
    key, place = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=0)
    assert objection(Translator().command(event))
