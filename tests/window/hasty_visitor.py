"""A visitor who double-clicks, taps and holds Space, and presses shortcuts by their places."""

import sys

import pygame

from engine.input.keyboard_layout import KeyNames
from engine.scenes.setup.setup import SetupScene
from tests.window.visitor import Visitor, run

CONTROL, H, Z = 37, 43, 52  # X's codes for these places, whatever the layout


class HastyVisitor(Visitor):
    def rest(self, seconds=0.7):
        end = self.shell.seen.now + seconds
        self.until(lambda: self.shell.seen.now > end)

    def double_click(self, pixel):
        self.hover(pixel)
        self.rest()
        self.do(pygame.MOUSEBUTTONUP, 2, "click", "--repeat", 2, "--delay", 150, 1)

    def visit(self, game, people):
        self.until(lambda: self.frames > 2)
        self.find_window()
        print(f"The key of Z is {ord(KeyNames()[pygame.KSCAN_Z].lower())}.", file=sys.stderr)
        self.double_click(self._pixel_of(game))
        assert isinstance(self.scene, SetupScene)
        self.choose(("preset", "original"))  # in which people flip the coin themselves
        self.seat(people)
        self.choose("Start")
        log = self.match.log
        self.rest()

        self.do(pygame.KEYUP, 8, "key", "--delay", 150, *["space"] * 8)
        assert [entry.split()[0] for entry in log] == ["flip"], "taps flip, and mark nothing"

        self.rest()
        self.do(pygame.KEYUP, 1, "key", H)
        self.until(lambda: self.game.session.hint)
        self.choose("Menu")
        self.double_click(self._pixel_of("resume"))
        assert len(log) == 1, "a double click on Resume made a move"

        self.rest()
        self.do(pygame.KEYDOWN, 15, "keydown", "space")
        self.do(pygame.KEYUP, 1, "keyup", "space")
        assert len(log) == 2, "a held key marks once, and does not go on to flip"

        self.do(pygame.KEYUP, 2, "keydown", CONTROL, "key", Z, "keyup", CONTROL)
        self.until(lambda: len(log) == 1)
        self.choose("Menu")
        self.choose("Save and quit")


if __name__ == "__main__":
    sys.exit(run(HastyVisitor("mouse"), "tic-tac-foot", 2))
