"""Runs main.py with a visitor beside it, who plays one game through xdotool.

    python -m tests.window.visitor GAME mouse|keys PEOPLE

The visitor only reads the program, between its frames, to see where things are. Every key and click
goes round through the X server, and its pauses before a choice take real time.
"""

import os
import sys
import threading
import traceback

import pygame

import main
from engine.scenes.library.library import LibraryScene
from engine.scenes.results.results import ResultsScene
from engine.scenes.setup import setup
from engine.shell.shell import Shell
from tests.matches import CATALOGUE
from tests.screen import Screen
from tests.window.xvfb import xdotool

X_NAMES = {"escape": "Escape", "return": "Return", "tab": "Tab", ";": "semicolon", ",": "comma"}
X_NAMES |= {name: name.capitalize() for name in ("left", "right", "up", "down")}
X_NAMES |= {".": "period", "/": "slash", "-": "minus"}


class Visitor(Screen):
    def __init__(self, by):
        self.by, self.shell, self.frames, self.arrived = by, None, 0, []
        self.between_frames = threading.Condition()
        self._pointer = None

    def watch(self, frame):
        def watched(shell, events, seconds):
            with self.between_frames:
                events = list(events)
                changed = frame(shell, events, seconds)
                self.shell, self.frames = shell, self.frames + 1
                self.arrived += [event.type for event in events]
                self.between_frames.notify()
            return changed

        return watched

    def until(self, condition):
        def ready():
            return self.shell and not self.shell.busy and condition()

        assert self.between_frames.wait_for(ready, timeout=30), "the program did not answer"

    def xdotool(self, *command):
        return xdotool(os.environ, *command)

    def find_window(self):
        window = self.xdotool("search", "--class", "parlour").split()[0]
        self.xdotool("windowmove", window, 0, 0, "windowfocus", window)

    def do(self, kind, times, *command):
        self.arrived.clear()
        self.xdotool(*command)
        self.until(lambda: self.arrived.count(kind) >= times or not self.app.stack.scenes)

    def send(self, *events, seconds=0):
        for event in events:
            if event.type == pygame.KEYDOWN:
                self.press(event.key)
        frames = self.frames
        self.until(lambda: self.frames > frames)

    def wait(self, seconds, step=0):
        self.send()

    def press(self, *keys, mod=0, scancode=None):
        names = [X_NAMES.get(name, name) for name in map(pygame.key.name, keys)]
        if names:
            # Any quicker, and SDL takes two presses of one key for a key that is held down.
            self.do(pygame.KEYUP, len(names), "key", "--delay", 12, *names)

    def hover(self, pixel):
        if pixel == self._pointer:
            self.hover((pixel[0] + 1, pixel[1]))
        self._pointer = pixel
        self.do(pygame.MOUSEMOTION, 1, "mousemove", *pixel)

    def click(self, pixel, button=1):
        if pixel != self._pointer:
            self.hover(pixel)
        self.do(pygame.MOUSEBUTTONUP, 1, "mousedown", button, "mouseup", button)

    def seat(self, people):
        for seat in range(1, people):
            if seat == len(self.scene.seating.players):
                self.choose("Add a player")
            while not self.scene.seating.players[seat].human:
                self.choose(("kind", seat))

    def visit(self, game, people):
        self.until(lambda: self.frames > 2)
        assert isinstance(self.scene, LibraryScene)
        self.find_window()
        self.choose(CATALOGUE[game].boxes[0].key)
        self.seat(people)
        self.choose("Start")
        self.play_on()
        assert isinstance(self.scene, ResultsScene)
        print(self.match.setup.verdict(self.match.ending.winners), file=sys.stderr)
        self.choose("Library")
        self.choose("Quit")


def run(visitor, game, people):
    Shell.frame = visitor.watch(Shell.frame)
    setup.new_seed = lambda: 1

    def visit():
        try:
            with visitor.between_frames:
                visitor.visit(game, people)
        except BaseException:
            traceback.print_exc()
            os._exit(1)

    threading.Thread(target=visit, daemon=True).start()
    return main.main([])


if __name__ == "__main__":
    game, by, people = sys.argv[1:]
    sys.exit(run(Visitor(by), game, int(people)))
