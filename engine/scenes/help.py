"""The preset in force, a game's rules, its options as they are set, and the keys."""

from collections.abc import Mapping
from functools import partial

from engine.access.outline import Outline, Text
from engine.boards.board import Board
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import (
    Command,
    Do,
    Press,
)
from engine.rules.chosen_terms import ChosenTerms, from_default
from engine.rules.game import Game
from engine.rules.help_page import help_page
from engine.rules.setup import Setup
from engine.rules.terms_wording import departure, preset_title, spell_options
from engine.scenes.printing import offer_print
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.last_terms import terms_of
from engine.ui import theme
from engine.ui.dialog import Scroll, open_dialog, widened
from engine.ui.document import draw_document
from engine.ui.widgets import Ui
from engine.wording import listed

_READER_KEYS = "Keys for a screen reader"
_KEYS = f"""
# Keys in every game

- **Space** or **Enter** does what is ringed in white, or skips an animation. A click does the same.
- The **arrows** and **Tab** move the ring.
- **Ctrl+Z** takes back a move, as far as the last roll, draw or reveal.
- **F** looks at your hand when it lies face down: hold it, or tap it on and off.
- **H** gives a hint: what the hard computer player would do, knowing only what you know.
- **+** and **−**, or the wheel, zoom the table. Drag it, or hold **Shift** with the arrows, to pan.
- **M** magnifies what you point at, for as long as you hold it.
- **Esc** pauses, **F1** opens this page, and **F11** fills the screen.

# {_READER_KEYS}

- **F2** reads the standings, **F3** the last moves, **F4** the position and **F7** the screen.
- **F5** reads your hand. Where hands lie face down, look at yours with **F** first.
- **F6** explores the board. The arrows walk it, **Tab** lists the ways from a place, a letter goes
  to a place that begins with it, and **Space** chooses.
"""


def help_text(game: Game, options: Mapping[str, str], board: Board | None = None) -> str:
    """An option that is rarely wanted, and is as it was first made, gets no sentence."""
    changed = from_default(game, options)
    told = [option for option in game.options if option.name in changed or not option.rare]
    lines = [help_page(game, options, board), "# Options" if game.options else ""]
    for option in told:
        value = options[option.name]
        first = f" (The original has {option.spell(option.default).lower()}.)"
        departs = option.name in changed and not game.parent  # a box has no other original
        now = spell_options(game, {option.name: value})
        lines.append(f"- **{now}.** {option.describe(value)}{first * departs}")
    if rest := [option.label for option in game.options if option not in told]:
        labels = listed(label[:1].lower() + label[1:] for label in rest)
        lines.append(f"- **As in the original:** {labels}.")
    return "\n\n".join([*lines, _KEYS])


def preset_note(terms: ChosenTerms) -> tuple[str, str]:
    """Which preset is in force, and then whose it is and what it changes."""
    game, preset = terms.game, terms.preset
    title = preset_title(game, preset) + f", with {departure(terms)}" * terms.changed
    if preset == game.all_presets[0]:
        words = "" if terms.changes or game.parent else preset.help
    elif preset in game.all_presets:
        words = f"This preset is our own addition. {preset.help}"
    else:
        words = "These are your house rules, and not part of the original game."
    changed = terms.changes if game.parent else from_default(game, terms.options)
    if changes := spell_options(game, changed, 6):
        words += f" Changed from the original: {changes}"
    return f"You are playing by: {title}", words.strip()


class HelpScene(Scene):
    opaque = False

    def __init__(self, app: App, terms: ChosenTerms | Setup) -> None:
        super().__init__()
        if isinstance(terms, Setup):
            terms = terms_of(terms, app.settings)
        self._app, self._title = app, terms.game.title
        board = terms.plan.board if terms.plan else None
        self._note, self._text = preset_note(terms), help_text(terms.game, terms.options, board)
        self._print = partial(offer_print, app, terms.game, terms.options, terms.plan)
        self._scroll = Scroll()

    def obey(self, command: Command) -> bool:
        if isinstance(command, Press) and command.does is Do.HELP:
            self.back()
            return True
        return self._scroll.obey(command)

    def outline(self, drawn: Outline) -> Outline:
        """The last section, which has a screen reader's own keys, comes first for one."""
        texts = [part for part in drawn.parts if isinstance(part, Text)]
        keys = max((at for at, text in enumerate(texts) if text.words == _READER_KEYS), default=0)
        return drawn._replace(parts=(*texts[keys:], *texts[:keys], *drawn.controls))

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, self._title, widened(ui, 900), 684)
        box = ui.canvas.box
        window = Box(8, 0, box.w - 36, box.h - 60)
        page, top = ui.canvas.enlarged().clipped(window), Point(window.x, -self._scroll.offset)
        height = self._draw_note(page, top, window.w) + 12
        height += draw_document(page, self._text, top.shifted(dy=height), window.w)
        self._scroll.draw(ui, window, height)
        ui.button(
            "Close",
            Box.around(box.at(0.5, 1).shifted(dy=-20), 180, 44),
            self.back,
            key="close",
            look="primary",
            default=True,
        )
        place = Box(window.x, box.h - 42, 140, 44)
        ui.button("Print", place, self._print, key="print", icon="print", aside=True)

    def _draw_note(self, canvas: Canvas, top: Point, width: float) -> float:
        """Not as Markdown, since the name of house rules is the user's text. Returns its height."""
        (title, words), room = self._note, width - 36
        height = len(canvas.wrap(words, 15, room)) * canvas.leading(15)
        head = 18 + 20 * canvas.text_scale
        canvas.rect(Box(*top, width, height + head + 12), theme.RAISED, radius=12)
        canvas.text(title, top.shifted(18, head / 2 + 4), 17, theme.GOLD, face=Face.BOLD, room=room)
        canvas.paragraph(words, Box(*top.shifted(18, head), room, height), 15, theme.CREAM)
        return height + head + 12
