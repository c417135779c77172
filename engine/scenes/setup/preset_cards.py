"""The row of presets: what each changes, how long it takes, and which is in force."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.geometry import Box, Point
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.options import Preset
from engine.rules.terms_wording import departure, preset_line, preset_title, spell_options
from engine.storage.presets import fault, presets_for
from engine.storage.settings import Settings
from engine.ui import theme
from engine.ui.widgets import Ui

_CARDS = 4
_CHOSEN = mix(theme.PANEL, theme.GOLD, 0.14)


class PresetCards:
    def __init__(
        self, terms: ChosenTerms, settings: Settings, choose: Callable[[Preset], object]
    ) -> None:
        """Those that ship, and as many house rules as there is room for, with the one in force."""
        self._terms, self._choose, game = terms, choose, terms.game
        original, *ours = game.all_presets
        ours.sort(key=lambda preset: preset.name != "family")
        own, room = presets_for(game, settings)[len(ours) + 1 :], max(1, _CARDS - len(ours) - 1)
        shown = sorted(own, key=lambda preset: preset != terms.preset)[:room]
        self._presets: Sequence[tuple[Preset, str]] = [
            (preset, fault(game, preset))
            for preset in (*ours, original, *(preset for preset in own if preset in shown))
        ]

    def draw(self, ui: Ui, area: Box) -> None:
        boxes = area.columns(len(self._presets), 14)
        for (preset, problem), box in zip(self._presets, boxes, strict=True):
            self._draw_card(ui, box, preset, problem)

    def _draw_card(self, ui: Ui, box: Box, preset: Preset, problem: str) -> None:
        canvas, terms, game = ui.canvas, self._terms, self._terms.game
        chosen, ships = preset == terms.preset, preset in game.all_presets
        changed, title = chosen and terms.changed, preset_title(game, preset)
        line = problem or preset_line(game, preset)
        if changed:
            line = f"With {departure(terms)}. {spell_options(game, terms.changes, 2)}"
        pointed = ui.spot(
            ("preset" if ships else "house rules", preset.name),
            box,
            partial(self._choose, preset),
            label=f"{title}. {line}",
            chosen=chosen,
            ring=None,
            refusal=problem,
        )
        fill = mix(_CHOSEN if chosen else theme.PANEL, "#ffffff", 0.04 * pointed)
        ui.panel(box, fill, radius=14)
        inner = box.inset(16, 8)
        mark = Point(inner.x + 11, box.y + 26)
        if chosen:
            canvas.rect(box, radius=14, stroke=theme.GOLD, width=2.5)
            canvas.circle(mark, 11, theme.GOLD)
            ui.icon("pencil" if changed else "tick", mark, 14, theme.NIGHT)
        else:
            canvas.circle(mark, 11, theme.NIGHT, stroke=theme.EDGE, width=2)
        fact = f"{preset.minutes or game.minutes} min" if ships else "Yours"
        corner, colour = Point(inner.right, mark.y), theme.GOLD if changed else theme.MUTED
        taken = canvas.text(
            "Changed" if changed else fact, corner, 14, colour, face=Face.BOLD, align="right"
        )
        if ships and not changed:
            ui.icon("history", corner.shifted(-taken - 13), 15, colour)
            taken += 22
        colour = theme.GOLD if chosen else theme.MUTED if problem else theme.CREAM
        canvas.text(title, mark.shifted(21), 23, colour, face=Face.TITLE, room=inner.w - taken - 40)
        words = Box(inner.x, box.y + 44, inner.w, inner.bottom - box.y - 44)
        colour = theme.ALARM if problem else theme.CREAM if chosen else theme.MUTED
        canvas.paragraph(line, words, 15, colour)
        if pointed:
            ui.ring(box, 14)
