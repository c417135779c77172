"""The players and options with which the workshop tries a board."""

from collections.abc import Sequence
from functools import partial

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.rules.terms_wording import own_rules_line
from engine.scenes.setup.option_list import OptionPanel
from engine.scenes.setup.preset_cards import PresetCards
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui
from engine.workshop.trial import Trial

_PITCH = 47
_NO_RULES = "This board has no rules of its own. In Tiled, Map > Map Properties sets them."


class TermsScene(Scene):
    opaque = False

    def __init__(self, app: App, trial: Trial) -> None:
        super().__init__()
        self._app, self._trial, terms = app, trial, trial.terms
        self._cards = PresetCards(terms, app.settings, terms.choose_preset)
        self._options = OptionPanel(app, terms, self._reset, self._refusal)

    def update(self, seconds: float) -> bool:
        self._trial.people = min(self._trial.people, self._trial.players)
        return False

    def obey(self, command: Command) -> bool:
        return self._options.rows.obey(command, self.focus)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "Players and options", 1160, 700)
        box = ui.canvas.box
        self._cards.draw(ui, Box(0, 0, box.w, 110))
        left, right = Box(0, 126, box.w, 398).columns(2, 56)
        top = self._draw_players(ui, left) + 24
        if self._trial.game.map:
            self._draw_own_rules(ui, Box(left.x, top, left.w, left.bottom - top))
        self._options.draw(ui, right)
        done = Box(box.w - 200, box.h - 46, 200, 46)
        words = done._replace(x=0, w=done.x - 20)
        ui.canvas.paragraph(self._refusal(), words, 16, theme.ALARM, middle=True)
        ui.button("Done", done, self.back, key="done", look="primary", default=True)

    def _draw_players(self, ui: Ui, area: Box) -> float:
        """Returns where they end."""
        trial, game, y = self._trial, self._trial.game, area.y + 26
        ui.heading("Players", Point(area.x, area.y + 6), area.w)
        rows: list[tuple[str, str, Sequence[object]]] = [
            ("Players", "players", range(game.players[0], game.players[1] + 1)),
            ("People, when you play", "people", range(trial.players + 1) if game.map else ()),
            ("The computer plays", "level", ("random", *game.workings.bots)),
        ]
        for label, name, values in rows:
            if len(values) > 1:
                words, box = Box(area.x, y, area.w - 180, 40), Box(area.right - 172, y, 172, 40)
                ui.canvas.paragraph(label, words, 16, theme.CREAM, face=Face.BOLD, middle=True)
                choose = partial(setattr, trial, name)
                ui.chooser(name, box, values, getattr(trial, name), choose, _spell, name=label)
                y += _PITCH
        return y

    def _draw_own_rules(self, ui: Ui, area: Box) -> None:
        terms, own = self._trial.terms, own_rules_line(self._trial.terms)
        ui.heading("The board", area.at(0, 0), area.w)
        words = Box(area.x, area.y + 16, area.w, area.h - 66)
        stays = " A preset leaves it in place."
        ui.canvas.paragraph(own or _NO_RULES + stays, words, 15, theme.GOLD if own else theme.MUTED)
        if own and terms.options != self._trial.board_options:
            box, use = Box(area.x, area.bottom - 40, 250, 40), self._trial.use_own_rules
            ui.button("Back to the board’s rules", box, use, key="own", icon="undo", size=14)

    def _reset(self) -> None:
        self._trial.terms.choose_preset(self._trial.terms.preset)

    def _refusal(self) -> str:
        return self._trial.terms.refusal(self._trial.players)


def _spell(value: object) -> str:
    return str(value).capitalize()
