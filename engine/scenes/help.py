"""A game's rules, its options as they are set, and the keys."""

from collections.abc import Mapping

from engine.geometry import Box, Point
from engine.input.commands import (
    Command,
    Do,
    Press,
)
from engine.rules.game import Game
from engine.rules.help_page import help_page
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui.dialog import Scroll, open_dialog
from engine.ui.document import draw_document
from engine.ui.widgets import Ui

_KEYS = """
# Keys in every game

- **Space** or **Enter** does what is ringed in white, or skips an animation. A click does the same.
- The **arrows** and **Tab** move the ring.
- **Ctrl+Z** takes back a move, as far as the last roll, draw or reveal.
- **F** looks at your hand when it lies face down: hold it, or tap it on and off.
- **H** gives a hint: what the hard computer player would do, knowing only what you know.
- **Esc** pauses, **F1** opens this page, and **F11** fills the screen.
"""


def help_text(game: Game, options: Mapping[str, str]) -> str:
    lines = [help_page(game, options), "# Options" if game.options else ""]
    for option in game.options:
        chosen = options[option.name]
        others = (option.spell(value).lower() for value in option.values if value != chosen)
        also = "{:,} to {:,}".format(*option.range) if option.range else f"or {', '.join(others)}"
        now = f"{option.label}: {option.spell(chosen).lower()}"
        lines.append(f"- **{now}** ({also}). {option.describe(chosen)}")
    return "\n\n".join([*lines, _KEYS])


class HelpScene(Scene):
    opaque = False

    def __init__(self, app: App, game: Game, options: Mapping[str, str]) -> None:
        super().__init__()
        self._app, self._title = app, game.title
        self._text = help_text(game, options)
        self._scroll = Scroll()

    def obey(self, command: Command) -> bool:
        if isinstance(command, Press) and command.does is Do.HELP:
            self.back()
            return True
        return self._scroll.obey(command)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, self._title, 900, 684)
        box = ui.canvas.box
        window = Box(8, 0, box.w - 36, box.h - 60)
        top = Point(window.x, -self._scroll.offset)
        height = draw_document(ui.canvas.clipped(window), self._text, top, window.w)
        self._scroll.draw(ui, window, height)
        ui.button(
            "Close",
            Box.around(box.at(0.5, 1).shifted(dy=-20), 180, 44),
            self.back,
            key="close",
            look="primary",
        )
