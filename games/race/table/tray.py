"""The strip beside the board: the dice, the cards, a key to the badges, and the special rules."""

from engine.boards.board import Board
from engine.draw.arranging import centred_rows
from engine.draw.canvas import Canvas
from engine.draw.cards import Card, Deck
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from games.race.rules.cards import cards_of
from games.race.rules.controller import Race
from games.race.rules.course import Effects
from games.race.rules.events import card_in_words
from games.race.table import style
from games.race.table.badges import Badge, badges_of, draw_badge
from games.race.table.style import NIGHT, PAPER, TRAY

SMALL_CARD = 0.38  # the scale of one that lies in the tray
_KEY_ROW, _NOTE_ROW = 38, 21


class Tray:
    def __init__(self, rules: Race, board: Board) -> None:
        self._cards, self._notes = cards_of(board) if rules.deck else [], _notes(rules)
        self.felt = Box(TRAY.x + 7, TRAY.y + 7, TRAY.w - 14, 140)
        count = rules.dice.count
        self.die_size = (72 if count == 1 else 48) * (1.12 if rules.dice.faces > 6 else 1)
        self.dice = centred_rows(self.felt.centre.shifted(dy=-10 * (count > 1)), count, 2, 56)
        self.pile = Point(TRAY.centre.x, self.felt.bottom + 52)
        self.discards = self.pile.shifted(dy=90)
        self.deck = Deck(f"race {hash(tuple(self._cards))}", 320, 208, self._paint_card, 18)
        course = rules.course
        jumps = ((p, s.jump) for p, s in enumerate(course.spaces) if s.jump is not None)
        ladders = sorted({course.is_ladder(*jump) for jump in jumps}, reverse=True)
        key = [
            Badge("ladder", "Climb up") if up else Badge("slide", "Slide down") for up in ladders
        ]
        badges = (badge._replace(figure="") for s in course.spaces for badge in badges_of(s))
        self._key = key + sorted(set(badges), key=lambda badge: badge.meaning)

    def text_of(self, card: int) -> str:
        return self._cards[card][0]

    def card_box(self, at: Point) -> Box:
        return Box.around(at, self.deck.width * SMALL_CARD, self.deck.height * SMALL_CARD)

    def draw(self, canvas: Canvas, cards_left: int) -> None:
        canvas.still(("tray", self, cards_left), lambda: self._draw(canvas, cards_left))

    def _draw(self, canvas: Canvas, cards_left: int) -> None:
        canvas.rect(TRAY, theme.PANEL, radius=12, stroke=theme.EDGE, alpha=0.94)
        canvas.rect(self.felt, style.FELT, radius=10, stroke=style.FELT_EDGE, width=2, shade=0.3)
        top = self.felt.bottom + 10
        if self._cards:
            Card(self.pile, scale=SMALL_CARD).show_pile(canvas, self.deck, min(cards_left, 3), 0, 2)
            canvas.circle(at := self.pile.shifted(46, 26), 13, NIGHT, stroke=PAPER)
            canvas.text(str(cards_left), at, 13, PAPER, face=Face.BOLD, align="centre", room=22)
            slot = self.card_box(self.discards)
            canvas.rect(slot, radius=7, stroke=theme.EDGE, width=1.5)
            top = slot.bottom + 6
        foot = TRAY.bottom - 8 - _NOTE_ROW * len(self._notes)
        for row, note in enumerate(self._notes):
            at = Point(TRAY.centre.x, foot + (row + 0.5) * _NOTE_ROW)
            canvas.text(note, at, 14, theme.GOLD, face=Face.BOLD, align="centre", room=TRAY.w - 12)
        step = min(_KEY_ROW, (foot - 4 - top) / max(len(self._key), 1))
        for row, badge in enumerate(self._key):
            at = Point(TRAY.x + 23, top + (row + 0.5) * step)
            draw_badge(canvas, badge, Box.around(at, min(step - 3, 27)))
            canvas.text(badge.meaning, at.shifted(21), 14, theme.CREAM, room=TRAY.w - 50)

    def _paint_card(self, sheet: Canvas, face: str | None) -> None:
        box = sheet.box
        if face is None:
            sheet.art("race/card-back", box)
            return
        text, card = self._cards[int(face)]
        sheet.rect(box, PAPER, radius=18, stroke="#6b4aa8", width=6, shade=0.06)
        words = Box(22, 14, box.w - 44, box.h - 78)
        sheet.paragraph(text, words, 25, NIGHT, face=Face.TITLE, align="centre", middle=True)
        band = Box(14, box.h - 60, box.w - 28, 46)
        sheet.rect(band, style.CARD_SPACE, radius=10)
        badges = badges_of(Effects(move=card.move, miss=card.miss, again=card.again))
        for n, badge in enumerate(badges):
            draw_badge(sheet, badge, Box(band.x + 10 + n * 40, band.y + 6, 34, 34))
        order = Box(band.x + 10 + 40 * len(badges), band.y, band.w - 20 - 40 * len(badges), band.h)
        words_of_order = card_in_words(card).capitalize()
        sheet.paragraph(
            words_of_order, order, 20, NIGHT, face=Face.BOLD, align="centre", middle=True
        )


def _notes(rules: Race) -> list[str]:
    """The rules that no space shows."""
    dice = rules.dice
    notes = (
        f"{dice.enter} to start" * bool(dice.enter),
        f"{dice.again_on} rolls again" * bool(dice.again_on),
        {"exact": "Exact finish", "bounce": "Finish bounces"}.get(rules.course.ending),
        {"bump": "Bump rivals", "swap": "Swap with rivals"}.get(rules.meeting),
    )
    return [*filter(None, notes)]
