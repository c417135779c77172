"""The keys on other keyboards, as a real X server reports them."""

import subprocess
import sys

import pytest

from engine.paths import ROOT
from tests.machine import needs
from tests.window.xvfb import xvfb

pytestmark = needs("Xvfb", "setxkbmap")

NAME_THE_KEYS = """
import pygame
from games.paperboy.table.keys import Keyboard
pygame.display.init()
print(*("".join(Keyboard({}).names(corner)) for corner in (0, 3)))
"""


@pytest.mark.parametrize(("layout", "names"), [("fr", "WXCVQ ,;:!L"), ("de", "YXCVA M,.-L")])
def test_keys_are_named_as_the_keyboard_s_layout_has_them(layout, names):
    with xvfb("64x64") as display:
        subprocess.run(["setxkbmap", layout], env=display, check=True)
        command = [sys.executable, "-c", NAME_THE_KEYS]
        printed = subprocess.check_output(command, env=display, cwd=ROOT, text=True)
    assert printed.splitlines()[-1] == names
