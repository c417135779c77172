"""A visitor who plays half of a game night, with three people and a computer.

    python -m tests.window.evening_visitor mouse|keys before|after

The first half ends in the second game, where it kills the program.
"""

import os
import signal
import sys

from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.table.table import TableScene
from tests.window.visitor import Visitor, run


class EveningVisitor(Visitor):
    def visit(self, half, people):
        self.until(lambda: self.frames > 2)
        self.find_window()
        self.before(people) if half == "before" else self.after()

    def before(self, people):
        self.choose("Game night")
        self.seat(people)
        self.choose("Add a player")
        self.choose("Pick as we go")
        self.choose("Begin")
        self.begin("donkey-kong")
        self.finish()
        self.begin("liars-dice", "quick")
        self.play_on(entries=20)
        os.kill(os.getpid(), signal.SIGKILL)

    def after(self):
        self.choose("Continue")
        assert isinstance(self.scene, TableScene)
        assert len(self.match.log) >= 20
        self.finish()
        self.begin("season-salad", "quick")
        self.finish()
        self.choose("End the evening")
        self.choose("Crown the champion")
        print(self.scene.score.verdict(crowned=True), file=sys.stderr)
        self.choose("Library")
        self.choose("Quit")

    def begin(self, game, preset=None):
        self.choose(game)
        if preset:
            self.choose(("preset", preset))
        self.choose("Start")

    def finish(self):
        self.play_on()
        self.choose("Scoreboard")
        assert isinstance(self.scene, ScoreboardScene)


if __name__ == "__main__":
    by, half = sys.argv[1:]
    sys.exit(run(EveningVisitor(by), half, 3))
