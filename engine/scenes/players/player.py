"""The dialog in which a player is made, changed or removed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.draw.portraits import draw_portrait
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.rules.cast import PORTRAITS
from engine.rules.setup import COLOURS, LONGEST_NAME, Player
from engine.shell.app import App
from engine.shell.question import Answer, QuestionScene
from engine.shell.scene import Scene
from engine.storage.players import Profile
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.field import TextField, draw_well
from engine.ui.widgets import Ui

_ACROSS = 6  # portraits


class PlayerScene(Scene):
    opaque = False

    def __init__(
        self,
        app: App,
        profile: Profile | None,
        done: Callable[[Profile], object] | None = None,
        *,
        like: Player | None = None,
    ) -> None:
        """Without a profile it makes a player, who begins `like` a seat if one is given.

        Once it has closed, `done` gets the player as stored, who may be `removed`.
        """
        super().__init__()
        self._app, self._profile, self._done = app, profile, done
        self._roster = roster = app.roster()
        rarest = min(COLOURS, key=[player.colour for player in roster.players].count)
        start = profile.seated if profile else like or Player("", rarest, "human")
        self._name, self._typing = TextField(start.name, LONGEST_NAME), profile is None
        self._colour, self._portrait = start.colour, start.portrait or roster.spare_portrait()

    def obey(self, command: Command) -> bool:
        leave = partial(setattr, self, "_typing", False)
        return self._typing and self._name.take(command, enter=self._finish_name, leave=leave)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "Change a player" if self._profile else "A new player", 660, 570)
        canvas, box = ui.canvas, ui.canvas.box
        face = Point(80, 82)
        canvas.glow(Box.around(face, 220), INKS[self._colour].main, alpha=0.3)
        draw_portrait(canvas, self._look(self._portrait), face, 152)
        self._draw_name(ui, Box(188, 0, box.w - 188, 72))
        self._draw_colours(ui, Box(188, 92, box.w - 188, 70))
        self._draw_portraits(ui, Box(0, 186, box.w, 204))
        remove, cancel, save = Box(0, box.h - 50, box.w, 50).columns(3, 14)
        ui.button("Cancel", cancel, self.back, key="cancel")
        ui.button("Save", save, self._save, key="save", look="primary", default=not self._typing)
        if self._profile:
            ask = partial(self._ask_to_remove, self._profile)
            ui.button("Remove", remove, ask, key="remove", icon="bin")

    def _finish_name(self) -> None:
        self._typing = False
        self.focus.point_at("save")

    def _look(self, portrait: str) -> Player:
        return Player(self._name.text, self._colour, "human", portrait)

    def _draw_name(self, ui: Ui, area: Box) -> None:
        ui.heading("Name", Point(area.x, area.y + 6), area.w)
        field = Box(area.x, area.y + 24, area.w, area.h - 24)
        begin = partial(setattr, self, "_typing", True)
        ui.spot("name", field, begin, label=f"Name: {self._name.text}")
        draw_well(ui.canvas, field, active=self._typing)
        at = Point(field.x + 14, field.centre.y)
        self._name.draw(ui.canvas, at, field.w - 50, 20, Face.BOLD, active=self._typing)
        ui.icon("pencil", Point(field.right - 20, at.y), 14, theme.MUTED)

    def _draw_colours(self, ui: Ui, area: Box) -> None:
        ui.heading("Colour", Point(area.x, area.y + 6), area.w)
        row = Box(area.x, area.y + 24, area.w, area.h - 24)
        for colour, box in zip(COLOURS, row.columns(len(COLOURS), 6), strict=True):
            self._draw_choice(ui, box, "colour", colour, chosen=colour == self._colour)
            draw_emblem(ui.canvas, INKS[colour], box.centre, 30)

    def _draw_portraits(self, ui: Ui, area: Box) -> None:
        ui.heading("Portrait", Point(area.x, area.y + 6), area.w)
        rows = Box(area.x, area.y + 24, area.w, area.h - 24).rows(-(-len(PORTRAITS) // _ACROSS), 8)
        boxes = (box for row in rows for box in row.columns(_ACROSS, 8))
        for portrait, box in zip(PORTRAITS, boxes, strict=False):
            self._draw_choice(ui, box, "portrait", portrait, chosen=portrait == self._portrait)
            draw_portrait(ui.canvas, self._look(portrait), box.centre, box.h - 14)

    def _draw_choice(self, ui: Ui, box: Box, what: str, value: str, *, chosen: bool) -> None:
        choose, words = partial(setattr, self, f"_{what}", value), f"{what.capitalize()}: {value}"
        ui.button("", box, choose, key=(what, value), words=words, look="quiet", chosen=chosen)
        if chosen:
            ui.canvas.rect(box, theme.RAISED, radius=10, stroke=theme.GOLD, width=2.5)

    def _save(self) -> None:
        name, old = " ".join(self._name.text.split()), self._profile
        if not name:
            self._refuse("A player needs a name.")
        elif old:
            new = replace(old, name=name, colour=self._colour, portrait=self._portrait)
            self._store(partial(self._roster.keep, new, since=old))
        else:
            self._store(partial(self._roster.add, name, self._colour, self._portrait))

    def _ask_to_remove(self, profile: Profile) -> None:
        text = (
            "Their own totals leave the records. The games that they played still count for "
            "everybody else, and saved games are kept. A new player of this name starts afresh."
        )
        remove = partial(self._roster.keep, replace(profile, removed=True), since=profile)
        answers = [Answer("Keep this player"), Answer("Remove", partial(self._store, remove))]
        stack = self._app.stack
        stack.push(QuestionScene(stack, f"Remove {profile.name}?", text, answers))

    def _store(self, write: Callable[[], Profile]) -> None:
        try:
            profile = write()
        except UserError as error:
            self._refuse(str(error))
            return
        self.back()
        if self._done:
            self._done(profile)

    def _refuse(self, reason: str) -> None:
        self._typing = True
        self.focus.point_at("name")
        self._app.refuse(reason)
