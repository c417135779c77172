"""Parlour as a screen reader's user has it: an outline and announcements, and never a picture.

From a shell it plays a game a step at a time, and prints what is said:

    python -m tests.listener FOLDER new rail-routes human,normal [preset or option=value...]
    python -m tests.listener FOLDER open SAVE
    python -m tests.listener FOLDER STEP...

A step is a key (f2 to f7, tab, shift+tab, up, down, left, right, space, escape, home, pageup,
pagedown, ctrl+z, a letter or a digit), `list` for the controls, `list:WORD` for those that have a
word in them, or the name of a control, or its beginning, to choose that.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from engine.access.outline import sentences
from engine.input.commands import Aim, Do
from engine.rules.asks import Race
from engine.scenes.table.table import TableScene
from engine.storage.saves import open_match, write_save
from tests.matches import CATALOGUE, start
from tests.screen import Screen

_MODIFIERS = {"": 0, "shift": pygame.KMOD_SHIFT, "ctrl": pygame.KMOD_CTRL}
_NAMED = ("tab", "up", "down", "left", "right", "space", "escape", "home", "pageup", "pagedown")
_KEYS = {name: getattr(pygame, f"K_{name.upper()}") for name in _NAMED}
_KEYS |= {f"f{number}": getattr(pygame, f"K_F{number}") for number in range(1, 8)}
_KEYS |= {letter: ord(letter) for letter in "abcdefghijklmnopqrstuvwxyz0123456789"}


class Listener:
    """It takes a screen reader's place. Each action returns what was announced after it."""

    listening = True

    def __init__(self, match=None, *, screen=None, **settings):
        """Opens the library or a table, or listens to a screen that is open already."""
        self.screen = screen or Screen(**{"size": (640, 360)} | settings)
        self.outline, self.heard, self._asked = None, [], []
        self.screen.shell.reader = self
        if match:
            self.screen.open(match)
        self.wait()

    # The reader's side

    def commands(self):
        asked, self._asked = self._asked, []
        return asked

    def tell(self, outline, news):
        self.outline = outline or self.outline
        self.heard += news

    # The person's side

    @property
    def controls(self):
        return self.outline.controls

    @property
    def names(self):
        return [control.name for control in self.controls]

    @property
    def focused(self):
        return next((each for each in self.controls if each.key == self.outline.focus), None)

    def find(self, name):
        """The control with this name, or else the only one whose name begins so."""
        found = [each for each in self.controls if each.name == name]
        found = found or [c for c in self.controls if c.name.lower().startswith(name.lower())]
        if len(found) != 1:
            raise LookupError(f"{len(found)} controls are called {name!r}")
        return found[0]

    def choose(self, name, does=Do.ACT):
        """By a reader's click. With None it only takes the focus, and LEFT and RIGHT step it."""
        first = len(self.heard)
        self._asked.append(Aim(self.find(name).key, does))
        return self.wait(first)

    def press(self, *keys):
        first = len(self.heard)
        for modifier, _, key in (each.rpartition("+") for each in keys):
            self.screen.wait(0.7, step=0.7)
            self.screen.press(_KEYS[key], mod=_MODIFIERS[modifier])
        return self.wait(first)

    def wait(self, first=None):
        """Until a person is needed."""
        first = len(self.heard) if first is None else first
        self.screen.send()
        self.screen.settle()
        self.screen.send()
        return self.heard[first:]


def _step(listener, step):
    """Returns the lines to print."""
    if step.partition(":")[0] == "list":
        word = step.partition(":")[2].lower()
        return [f"  - {c.words}" for c in listener.controls if word in c.words.lower()]
    before, (modifier, _, key) = listener.focused, step.rpartition("+")
    is_key = key in _KEYS and modifier in _MODIFIERS
    return _told(listener, listener.press(step) if is_key else listener.choose(step), before)


def _told(listener, news, before=None):
    lines, now = [sentences([line]) for line in news], listener.focused
    if now and not (before and (now.words, now.detail) == (before.words, before.detail)):
        lines.append(f"[focus] {sentences([now.words, now.detail])}")
    return lines


def _new_match(game_id, seats, *terms):
    presets = {preset.name: preset.options for preset in CATALOGUE[game_id].presets}
    options = {}
    for term in terms:
        options |= dict([term.split("=")]) if "=" in term else presets[term]
    return start(game_id, seats.split(","), options, seed=int.from_bytes(os.urandom(3)))


def _at_rest(screen):
    """Whether the game would be just the same if it were saved and opened again."""
    session = screen.scene.session if isinstance(screen.scene, TableScene) else None
    asked = session and session.open_ask
    return asked and not isinstance(asked, Race) and session.privacy.looking is None


def main(folder, *steps):
    """The folder holds the game after its last move, and the steps that were taken since."""
    save, journal = Path(folder, "game.save"), Path(folder, "steps.json")

    def keep(match):
        write_save(save, match.setup, match.log, finished=False)
        return list(match.log), []

    if fresh := steps[0] in ("new", "open"):
        save.parent.mkdir(parents=True, exist_ok=True)
        new = steps[0] == "new"
        keep(_new_match(*steps[1:]) if new else open_match(Path(steps[1]), CATALOGUE))
    match = open_match(save, CATALOGUE)
    kept, taken = list(match.log), [] if fresh else json.loads(journal.read_text())
    listener = Listener(match, lessons=not kept)
    for step in taken:
        _step(listener, step)
    if fresh:
        print(*_told(listener, listener.heard), sep="\n")
    for step in () if fresh else steps:
        print(f"> {step}")
        try:
            print(*_step(listener, step), sep="\n")
        except LookupError as error:
            print(f"{error}. Try `list`.")
            break
        taken.append(step)
        if _at_rest(listener.screen) and listener.screen.match.log != kept:
            kept, taken = keep(listener.screen.match)
    journal.write_text(json.dumps(taken))
    listener.screen.shell.close()


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with TemporaryDirectory() as home:
        os.environ["PARLOUR_HOME"] = home
        main(*sys.argv[1:])
