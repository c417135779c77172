"""A player who taps Space five times a second, double-clicks, and leaves the mouse trembling.

It notes each spot that it means to choose, and each spot that the program then acts on. It knows
nothing of how the program tells the two apart.
"""

from random import Random

import pygame

from engine.rules.asks import Chance, Race
from engine.scenes.table.table import TableScene
from engine.ui import widgets
from engine.ui.focus import Spot
from tests.screen import Screen

BEAT = 0.2  # seconds between taps
OVERRUN = 5  # taps that go by before it notices that there is nothing left to hurry
ROLLS = {"four-tile": "go"}  # moves that are no more than a roll
SHOWDOWNS = ("liars-dice", "liars-dice-2")  # a roll clears one away, so it has to be meant


class Impatient(Screen):
    def __init__(self, monkeypatch, match=None, *, ways=("mouse", "keys"), **more):
        self.meant, self.made = [], []
        self._ways, self._rng = ways, Random(0)
        self._rest = (0, 0)
        self._quiet = 1.0  # seconds since the last tap
        self._meaning = False
        monkeypatch.setattr(widgets, "Spot", self._watched_spot)
        super().__init__(match, size=(640, 360), speed="normal", by=ways[0], **more)

    def _watched_spot(self, key, area, action, label, **more):
        def noted():
            ask = self.game.session.open_ask if self._at_table else None
            rolling, before = ask and self._may_roll(), self._moment()
            action()
            entered = self._at_table and self._moment() != before
            # A race turns away a second grab at a card by its own rules.
            harmless = rolling if entered else isinstance(ask, Race) and self._at_table
            if self._meaning or not harmless:
                self.made.append(key)

        return Spot(key, area, noted, label, **more)

    def _may_roll(self):
        if self.match.setup.game.id in SHOWDOWNS and self.match.state.verdict:
            return False
        ask, roll = self.game.session.open_ask, ROLLS.get(self.match.setup.game.id)
        return isinstance(ask, Chance) or roll in getattr(ask, "moves", ())

    def compare(self):
        assert self.made == self.meant, f"made {self.made[-3:]}, but meant {self.meant[-3:]}"

    def send(self, *events, seconds=1 / 60):
        self._quiet += seconds
        super().send(*events, seconds=seconds)

    def hover(self, pixel):
        self._rest = pixel
        super().hover(pixel)

    def choose(self, key):
        """Look, aim, and press. If that brings up something new, press again without meaning to."""
        if self.by == "keys":
            self._leave_the_mouse_somewhere()
        self._tremble(0.65)
        self.meant.append(key := self.point(key))
        if self.by == "mouse":
            self._rest = self._pixel_of(key)
        else:
            self._tremble(0.1)
        before, self._meaning = self._moment(), True
        self._tap(self.by, steady=True)
        self._meaning = False
        if self._moment() != before:
            for _ in range(1 if self.by == "mouse" or self._at_table else OVERRUN):
                self._tremble(self._rng.choice([0.08, BEAT]))
                self._tap(self.by)
        self.compare()

    def hurry(self):
        """Tap through whatever needs no thought, and some way into what does."""
        by, idle = self._rng.choice(self._ways), 0
        if self._quiet > BEAT and self._asked and not (self._at_table and self._may_roll()):
            return  # it has stopped already, and sees the choice
        if self._quiet > BEAT:
            by = "keys"  # after a pause, a click on a button is as good as meant
        while idle < OVERRUN:
            before = self._moment()
            self._tap("keys" if self._at_table and self._may_roll() else by)
            self._tremble(BEAT)
            self.compare()
            idle = idle + 1 if self._asked and self._moment() == before else 0
        assert not (self._at_table and self._may_roll()), "the taps do not roll"

    def play_on(self, entries=20_000, level="easy"):
        while self._at_table and len(self.match.log) < entries:
            self.hurry()
            if self._at_table:
                self.by = self._rng.choice(self._ways)
                self.act(level)

    @property
    def _at_table(self):
        return isinstance(self.scene, TableScene)

    @property
    def _asked(self):
        if not self._at_table:
            return True
        session = self.game.session
        waiting = session.curtain is not None or session.lingering or self.game.presenter.holding
        return bool(session.open_ask) or waiting

    def _moment(self):
        if not self._at_table:
            return self.scene
        session = self.game.session
        return (
            self.scene,
            len(self.match.log),
            session.curtain,
            session.lingering,
            self.game.presenter.eyes,
        )

    def _tap(self, by, steady=False):
        if by == "mouse":
            self.click(self._rest if steady else self._near_rest())
        else:
            self.press(pygame.K_SPACE)
        self._quiet = 0

    def _near_rest(self):
        return tuple(each + self._rng.randint(-2, 2) for each in self._rest)

    def _tremble(self, seconds):
        fields = {"pos": self._near_rest(), "rel": (0, 0), "buttons": (0, 0, 0)}
        self.send(pygame.Event(pygame.MOUSEMOTION, fields), seconds=seconds)

    def _leave_the_mouse_somewhere(self):
        if self.spots:
            self.hover(self._rng.choice(self.spots).area.center)
            self.press(pygame.K_TAB)
