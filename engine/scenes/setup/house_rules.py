"""The user's own presets: saved under a name, chosen, replaced and deleted."""

from collections.abc import Callable
from functools import partial
from itertools import count

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.options import Preset
from engine.rules.terms_wording import preset_line
from engine.shell.app import App
from engine.shell.question import Answer, QuestionScene
from engine.shell.scene import Scene
from engine.storage import presets
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.field import TextField, draw_well
from engine.ui.widgets import Action, Ui

_LONGEST_NAME = 20
_PAGE, _PITCH = 5, 66


class HouseRulesScene(Scene):
    opaque = False

    def __init__(self, app: App, terms: ChosenTerms, choose: Callable[[Preset], object]) -> None:
        super().__init__()
        self._app, self._terms, self._game, self._choose = app, terms, terms.game, choose
        names = (f"Our rules{f' {number}' * (number > 1)}" for number in count(1))
        free = next(n for n in names if presets.namesake(terms.game, app.settings, n) is None)
        self._name, self._typing = TextField(free, _LONGEST_NAME), True
        self._page = 0
        self._take_stock()

    def obey(self, command: Command) -> bool:
        leave = partial(setattr, self, "_typing", False)
        return self._typing and self._name.take(command, enter=self._save, leave=leave)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        rows = min(len(self._saved), _PAGE)
        ui = open_dialog(ui, "House rules", 760, 298 + (rows * _PITCH + 34 if rows else 0))
        box = ui.canvas.box
        self._draw_naming(ui, box._replace(h=120))
        if rows:
            ui.heading("Saved", Point(0, 136), box.w)
        for index, (preset, fault) in enumerate(self._saved[self._page * _PAGE :][:_PAGE]):
            self._draw_saved(ui, Box(0, 154 + index * _PITCH, box.w, _PITCH - 8), preset, fault)
        pages, _, close = Box(0, box.h - 46, box.w, 46).columns(3, 14)
        ui.pager(pages, self._page, -(-len(self._saved) // _PAGE), partial(setattr, self, "_page"))
        ui.button("Close", close, self.back, key="close")

    def _draw_naming(self, ui: Ui, area: Box) -> None:
        canvas, terms = ui.canvas, self._terms
        what = "these options and this board" if terms.board else "these options"
        ui.heading(f"Save {what}", Point(0, 6), area.w)
        field, name = Box(0, 24, area.w - 164, 48), self._name.text
        begin = partial(setattr, self, "_typing", True)
        ui.spot("name", field, begin, label=f"Name: {name}", default=True)
        draw_well(canvas, field, active=self._typing)
        at = Point(14, field.centre.y)
        self._name.draw(canvas, at, field.w - 28, 18, Face.BOLD, active=self._typing)
        save = Box(field.right + 14, field.y, 150, field.h)
        ui.button("Save", save, self._save, key="save", look="primary", icon="saves")
        now = Preset("", "", terms.options, str(terms.board) if terms.board else None)
        words = Box(0, field.bottom + 8, area.w, area.bottom - field.bottom - 8)
        canvas.paragraph(preset_line(self._game, now), words, 14, theme.MUTED)

    def _draw_saved(self, ui: Ui, row: Box, preset: Preset, fault: str) -> None:
        canvas, name, card = ui.canvas, preset.name, row._replace(w=row.w - 164)
        play = partial(self._play_by, preset)
        ui.button("", card, play, key=("choose", name), words=f"Play by {name}", refusal=fault)
        colour = theme.GOLD if preset == self._terms.preset else theme.CREAM
        canvas.text(name, Point(14, row.y + 17), 17, colour, face=Face.BOLD, room=card.w - 28)
        line = fault or preset_line(self._game, preset)
        words, colour = Box(14, row.y + 28, card.w - 28, 28), theme.ALARM if fault else theme.MUTED
        canvas.paragraph(line, words, 13, colour, middle=True)
        ui.button(
            "Replace",
            Box(card.right + 14, row.y + 7, 98, 44),
            partial(self._ask_to_replace, name, name),
            key=("replace", name),
            words=f"Replace {name}",
            size=15,
        )
        ui.button(
            "",
            Box(row.right - 44, row.y + 7, 44, 44),
            partial(self._ask_to_delete, name),
            key=("delete", name),
            words=f"Delete {name}",
            icon="bin",
        )

    def _take_stock(self) -> None:
        game = self._game
        own = presets.presets_for(game, self._app.settings)[len(game.all_presets) :]
        self._saved = [(preset, presets.fault(game, preset)) for preset in own]
        self._page = max(0, min(self._page, (len(own) - 1) // _PAGE))

    def _play_by(self, preset: Preset) -> None:
        self._choose(preset)
        self.back()

    def _save(self) -> None:
        name = " ".join(self._name.text.split())
        refusal = presets.name_refusal(self._game, name)
        self._typing = bool(refusal)
        if refusal:
            self.focus.point_at("name")
            self._app.refuse(refusal)
        elif (old := presets.namesake(self._game, self._app.settings, name)) is not None:
            self._ask_to_replace(old, name)
        else:
            self._keep(name)

    def _ask_to_replace(self, old: str, new: str) -> None:
        loss = "will hold what is set now, and what they held will be lost."
        self._ask("Replace", old, loss, partial(self._keep, new))

    def _ask_to_delete(self, name: str) -> None:
        self._ask("Delete", name, "will be gone for good.", partial(self._delete, name))

    def _ask(self, verb: str, name: str, loss: str, go: Action) -> None:
        answers, stack = [Answer("Keep them"), Answer(verb, go)], self._app.stack
        stack.push(QuestionScene(stack, f"{verb} these house rules?", f"“{name}” {loss}", answers))

    def _keep(self, name: str) -> None:
        app, terms = self._app, self._terms
        if refusal := presets.board_refusal(terms.board):
            app.refuse(refusal)
            return
        presets.keep_house_rules(self._game, app.settings, name, terms.options, terms.board)
        app.keep_settings()
        self._take_stock()
        self._play_by(next(preset for preset, _ in self._saved if preset.name == name))

    def _delete(self, name: str) -> None:
        presets.drop_house_rules(self._game, self._app.settings, name)
        self._app.keep_settings()
        self._take_stock()
        if self._terms.preset not in presets.presets_for(self._game, self._app.settings):
            self._terms.start_from(self._game.all_presets[0])
