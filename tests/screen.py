"""The whole program without a window, worked as a person works it: by key and mouse events.

A game whose moves take several choices has a module `tests/games/<package>/player.py` with

    next_spot(screen, move)   the key of the spot to choose next on the way to this move
    race(screen)              for a game with races: tap some keys or click, by `screen.by`
"""

from heapq import heappop, heappush
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from random import Random

import pygame
from pygame import Event

from engine.bots.seats import decide
from engine.bots.thinker import InPlace
from engine.input.commands import Click, Do, Press
from engine.paths import SOUNDS
from engine.previews.previewers import LocalPreviewer
from engine.rules.asks import Chance, Race
from engine.scenes.library.library import LibraryScene
from engine.scenes.table.table import TableScene
from engine.shell.app import App
from engine.shell.shell import Shell
from engine.storage.home import find_home
from engine.storage.settings import Settings
from engine.workshop.doors import DOORS
from tests.matches import CATALOGUE

SPACE = Press(Do.ACT)
STEERING_KEYS = {
    Do.LEFT: pygame.K_LEFT,
    Do.RIGHT: pygame.K_RIGHT,
    Do.UP: pygame.K_UP,
    Do.DOWN: pygame.K_DOWN,
    Do.NEXT: pygame.K_TAB,
}


class Screen:
    def __init__(
        self,
        match=None,
        *,
        threaded=False,
        by="mouse",
        size=(1280, 720),
        catalogue=CATALOGUE,
        previewer=LocalPreviewer,
        **settings,
    ):
        """Opens the library, or a table. Settings default to instant animation."""
        settings = Settings(**{"speed": "instant"} | settings)
        app = App(catalogue, find_home(), settings, DOORS, InPlace, previewer)
        self.heard = []
        app.speaker.play = self._hear
        app.stack.push(LibraryScene(app))
        if match:
            app.stack.push(TableScene(app, match))
        self.shell, self.by = Shell(app, pygame.Surface(size, 0, 32), threaded=threaded), by
        self.hover((0, 0))
        self.shell.finish()

    def open(self, match):
        self.shell.finish()
        self.app.stack.push(TableScene(self.app, match))
        self.send()

    def _hear(self, name):
        assert name in self.heard or (SOUNDS / f"{name}.wav").exists(), f"no sound {name}"
        self.heard.append(name)

    # What there is to see

    @property
    def app(self):
        return self.shell.app

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def game(self):
        return next(s for s in reversed(self.app.stack.scenes) if isinstance(s, TableScene))

    @property
    def match(self):
        return self.game.match

    @property
    def table(self):
        return self.game.presenter.table

    @property
    def spots(self):
        return self.scene.focus.spots

    @property
    def keys(self):
        return [spot.key for spot in self.spots]

    @property
    def labels(self):
        return [spot.label for spot in self.spots]

    @property
    def notice(self):
        return self.app.notices.text

    def pixels(self):
        return pygame.image.tobytes(self.shell.screen, "RGB")

    def save(self, path):
        pygame.image.save(self.shell.screen, path)

    # Input and time

    def send(self, *events, seconds=1 / 60):
        self.shell.frame(events, seconds)

    def wait(self, seconds, step=1 / 30):
        for _ in range(max(1, round(seconds / step))):
            self.send(seconds=step)

    def resize(self, size):
        self.shell.use(pygame.Surface(size, 0, 32))
        self.send()

    def press(self, *keys, mod=0, scancode=None):
        for key in keys:
            fields = {"key": key, "mod": mod, "scancode": scancode or key, "unicode": ""}
            self.send(Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields))

    def type(self, text):
        self.send(Event(pygame.TEXTINPUT, text=text))

    def hover(self, pixel):
        self.send(Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)))

    def click(self, pixel, button=1):
        self.send(Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button))
        if self.app.stack.scenes and self.scene.drags(pixel):  # there, letting go is the click
            self.send(Event(pygame.MOUSEBUTTONUP, pos=pixel, button=button))

    # Choosing, by whichever means `by` names

    def point(self, key):
        """Move the focus to the spot with this key or label. Fails if a person could not."""
        spot = self.scene.focus.find(key)
        assert spot, f"no spot {key!r} among {self.keys[:30]}"
        key = spot.key
        for attempt in range(4):  # pointing may change the spots on the way
            if self.by == "mouse":
                x, y = self._pixel_of(key)
                if away := 12 * attempt:  # a pointer that is there already has not moved
                    self.hover((x, y - away if y > away else y + away))
                self.hover((x, y))
            else:
                self.press(*self._keys_to(key))
            if self.scene.focus.key == key:
                return key
        raise AssertionError(f"cannot point at {key!r} by {self.by}")

    def choose(self, key):
        key = self.point(key)
        if self.by == "mouse":
            self.pause(Click(self._pixel_of(key)))
            self.click(self._pixel_of(key))
        else:
            self.tap(pygame.K_SPACE)

    def tap(self, key):
        """A press that is meant: one that follows a pause."""
        self.pause()
        self.press(key)

    def pause(self, before=SPACE):
        """Wait as a person does before a choice, so that the press is not taken for a stray one."""
        spot = self.scene.focus.chosen_by(before)
        choice = spot.key if spot and not spot.hurries else None
        while not self.shell.runner.taps.allows(before, self.shell.seen, choice):
            self.wait(0.15, step=0.15)

    def _pixel_of(self, key):
        focus = self.scene.focus
        for spot in (spot for spot in self.spots if spot.key == key):
            area = spot.area
            for parts in (2, 6, 24):
                for across, down in ((a, d) for a in range(1, parts) for d in range(1, parts)):
                    pixel = area.x + area.w * across // parts, area.y + area.h * down // parts
                    if focus.under(pixel) is spot:
                        return pixel
        raise AssertionError(f"the spot {key!r} is covered by others")

    def _keys_to(self, key):
        focus, order = self.scene.focus, count()
        goal = pygame.Vector2(next(spot for spot in self.spots if spot.key == key).area.center)
        queue, seen = [(0, next(order), focus.spot, ())], set()
        while queue:
            _, _, spot, presses = heappop(queue)
            if spot and spot.key == key:
                return presses
            for way, press in STEERING_KEYS.items():
                if spot and spot.adjust and way in (Do.LEFT, Do.RIGHT):
                    continue
                if (to := focus.neighbour(spot, way)) and to.key not in seen:
                    seen.add(to.key)
                    far = goal.distance_to(to.area.center)
                    heappush(queue, (far, next(order), to, (*presses, press)))
        raise AssertionError(f"no keys lead to {key!r}")

    # Playing

    def settle(self, step=0.25):
        """Let the table run until it needs a person, or has given way to another scene."""
        for _ in range(100_000):
            if not isinstance(self.scene, TableScene):
                return
            session = self.game.session
            if session.open_ask or session.curtain is not None or session.lingering:
                return
            if self.game.presenter.holding:
                return
            self.wait(step, step)
        raise AssertionError("the table is stuck")

    def make(self, move):
        """Work the table until a move has been made: this one, if the table shows a way to it."""
        match, player = self.match, self._player()
        before, rng = len(match.log), Random(len(match.log))
        for _ in range(80):
            if len(match.log) != before:
                return
            usable = [s for s in self.spots if s.keyboard or self.by == "mouse"]
            if direct := [spot for spot in usable if spot.move == move]:
                self.choose(direct[0].key)
            elif hasattr(player, "next_spot"):
                self.choose(player.next_spot(self, move))
            else:
                self.choose(rng.choice([s for s in usable if not (s.aside or s.refusal)]).key)
        raise AssertionError(f"found no way to make {move!r}")

    def act(self, level="normal"):
        """Do the next thing that the table wants of a person, deciding as the computer would."""
        session, match = self.game.session, self.match
        ask = session.open_ask
        if session.curtain is not None:
            self.choose("Lift the curtain")
        elif session.lingering:
            self.choose("Hide (F)")
        elif self.game.presenter.holding:
            self.choose("Go on")
        elif isinstance(ask, Chance):
            self.choose(ask.verb.capitalize())
        elif isinstance(ask, Race):
            self._player().race(self)
            self.wait(0.5, step=0.25)
        else:
            view = match.view(frozenset({ask.seat}))
            move = decide(match.setup.game, match.rules, level, view, match.ask, match.luck)
            if move not in ask.moves:
                self.look()
            self.make(move)

    def look(self):
        """Turn up the hand of the person who is asked, if it is down."""
        session = self.game.session
        while session.privacy.may_look(self.match.ask):
            self.choose("Look (F)" if session.curtain is None else "Lift the curtain")

    def play_on(self, entries=20_000, level="normal"):
        """Play until the results screen, or until the log is this long and a person is needed."""
        self.settle()
        for _ in range(20_000):
            if not isinstance(self.scene, TableScene) or len(self.match.log) >= entries:
                return
            self.act(level)
            self.settle()
        raise AssertionError("the game does not end")

    def _player(self):
        name = f"tests.games.{self.match.setup.game.table.split('.')[1]}.player"
        return import_module(name) if find_spec(name) else None
