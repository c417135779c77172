"""The near edge of the table: a player's own dice, and all that they can do with them."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.table.controls import Controls
from engine.table.table import Sitting
from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import CRIES, HIDDEN, Hand, Showdown
from games.liars_dice.rules.state import Phase, View, all_differ
from games.liars_dice.table import captions, style
from games.liars_dice.table.picker import BidPicker, draw_face, face_boxes
from games.liars_dice.table.pieces import draw_dice, lay_out

_PANEL = Box(36, 500, 944, 128)
_HAND = Box(48, 534, 250, 88)
_CHOICES = Box(322, 510, 476, 108)
_BUTTONS = Box(822, 512, 146, 104)

_ANSWERS = {  # label and key, for the moves that have a button
    moves.LIAR: (CRIES[moves.LIAR], "l"),
    moves.SPOT_ON: (CRIES[moves.SPOT_ON], "s"),
    moves.CHALLENGE: (CRIES[moves.CHALLENGE], "c"),
    moves.FAKER: (CRIES[moves.FAKER], "d"),
    moves.ALLOW: ("Allow it", "a"),
    moves.KEEP: ("Keep them", "k"),
    moves.PRETEND: ("Pretend", "p"),
    moves.PASS: ("Save it", "s"),
    moves.DIME: ("Spend it", "d"),
}
_QUESTIONS = {  # the harmless answer first
    Phase.DIME: (moves.PASS, moves.DIME),
    Phase.CHANGE: (moves.KEEP, moves.PRETEND),
    Phase.DOUBT: (moves.ALLOW, moves.CHALLENGE),
}


class HandPanel:
    def __init__(self, sitting: Sitting[BiddingGame], view: View) -> None:
        self._sitting, self._rules, self._view = sitting, sitting.rules, view
        self.owner = min(sitting.eyes) if len(sitting.eyes) == 1 else view.seat
        self._picker = BidPicker(self._rules, view, _CHOICES)
        self._turning: int | None = None  # the place of the die that is to be changed
        if view.hands:
            self.lay(view.hands[self.owner])
        elif isinstance(view.verdict, Showdown) and view.dice[self.owner]:
            self.lay(view.verdict.hands[self.owner])
        else:
            self.lay((HIDDEN,) * view.dice[self.owner])

    def lay(self, hand: Hand) -> None:
        wild = self._rules.is_wild(hand)
        self.dice, self._die_size = lay_out(hand, _HAND, 46, wild=wild)
        self._covered = HIDDEN in hand and self.owner not in self._view.blind

    def type_digit(self, digit: int, controls: Controls) -> None:
        if self._turning is not None:
            controls.play(moves.turn(self.dice[self._turning].face, digit))
        elif self._view.phase is Phase.BID:
            self._picker.type_digit(digit, controls)

    def back(self, controls: Controls) -> None:
        self._turning = None
        if self._view.phase is Phase.BID:
            self._picker.back(controls)

    def offer_look(self, controls: Controls, key: str, box: Box) -> bool:
        """Lets a click on this box lift a cup that is down. Returns whether it can."""
        if liftable := controls.may_look and self._covered and bool(self._view.hands):
            controls.spot(
                key, box, controls.look, label="Lift your cup", aside=True, keyboard=False
            )
        return liftable

    def suggest(self, move: str) -> Hashable:
        """Make the first of a move's two choices, and return the key of the second."""
        if bid := self._rules.meaning(move):
            self._turning = None
            self._picker.preset(bid.quantity)
            return ("face", bid.face)
        if move.startswith("turn "):
            old, new = map(int, move.split()[1::2])
            self._turning = [die.face for die in self.dice].index(old)
            return ("face", new)
        return None

    def draw(self, canvas: Canvas, controls: Controls, *, aside: bool) -> int | None:
        """Returns the face of the bid that is pointed at. If `aside`, Space starts on nothing."""
        canvas.still((self, "panel"), lambda: self._draw_panel(canvas))
        face, dice = None, list(self.dice)
        if controls.moves:
            face = self._draw_choices(canvas, controls, aside=aside)
        else:
            canvas.still((self, "waiting"), lambda: self._draw_waiting(canvas, controls))
        self._draw_caption(canvas, controls)
        if self._covered:
            self._draw_cup(canvas, liftable=self.offer_look(controls, "hand", _HAND.inset(4, 2)))
            return face
        if self._turning is not None:
            dice[self._turning] = replace(dice[self._turning], lit=True)
        draw_dice(canvas, dice, self._die_size, face)
        return face

    def _draw_cup(self, canvas: Canvas, *, liftable: bool) -> None:
        box, ink = _HAND.inset(4, 2), self._sitting.inks[self.owner]
        if liftable:
            canvas.rect(box, style.KEY, radius=10, stroke=style.BRASS, shade=0.3)
        canvas.art(f"{self._sitting.game_id}/cup", Box.around(box.at(0.19, 0.5), 72), ink)
        title = "Lift your cup" if liftable else moves.dice(len(self.dice))
        detail = "Click here, or hold F" if liftable else "under the cup"
        canvas.text(title, box.at(0.66, 0.37), 21, style.CREAM, face=Face.TITLE, align="centre")
        canvas.text(detail, box.at(0.66, 0.69), 14, style.CREAM, align="centre")

    def _draw_choices(self, canvas: Canvas, controls: Controls, *, aside: bool) -> int | None:
        view, face = self._view, None
        if moves.PRETEND in controls.moves and not self._covered:
            self._offer_dice(controls)
        if self._turning is not None and controls.moves:
            self._draw_turning(canvas, controls, self.dice[self._turning].face)
        elif view.phase is Phase.BID:
            face = self._picker.draw(canvas, controls, aside=aside)
        else:
            _say(canvas, captions.question(view, self._sitting.names), _CHOICES)
        calls = self._rules.calls + (moves.FAKER,) * (moves.FAKER in controls.moves)
        self._draw_buttons(canvas, controls, _QUESTIONS.get(view.phase, calls), aside=aside)
        if view.phase is Phase.BID and self._rules.may_change(view):
            controls.button("Pretend a change (P)", moves.PRETEND, hotkey="p", aside=True)
        return face

    def _draw_waiting(self, canvas: Canvas, controls: Controls) -> None:
        if self._view.phase is Phase.BID:
            self._draw_choices(canvas, controls, aside=True)
        else:
            situation = captions.situation(self._rules, self._view, self._sitting.names)
            _say(canvas, situation, _CHOICES.union(_BUTTONS))

    def _draw_panel(self, canvas: Canvas) -> None:
        canvas.shadow(_PANEL.shifted(2, 4), radius=18, blur=10)
        canvas.rect(_PANEL, style.LEATHER, radius=18, stroke=style.TRIM, width=2, shade=0.45)
        canvas.rect(Box(_HAND.right + 11, _PANEL.y + 14, 1, _PANEL.h - 28), style.TRIM)

    def _draw_caption(self, canvas: Canvas, controls: Controls) -> None:
        caption = captions.caption(self._rules, self._view, self.owner, self._sitting.names)
        colour = style.CREAM
        if may_turn(controls.moves):
            caption, colour = "All differ: pick one to turn", style.GILDED
        elif moves.PRETEND in controls.moves:
            caption = "To turn one, all must differ"
        width = min(canvas.measure(caption, 15, Face.BOLD), _HAND.w - 24)
        at = Point(_HAND.centre.x - width / 2 + 10, _PANEL.y + 24)
        draw_emblem(canvas, self._sitting.inks[self.owner], at.shifted(-13), 15)
        canvas.text(caption, at, 15, colour, face=Face.BOLD, room=width + 1)

    def _draw_turning(self, canvas: Canvas, controls: Controls, old: int) -> None:
        _say(canvas, f"Turn the {old} to which face?", _CHOICES._replace(h=44))
        for new, box in face_boxes(_CHOICES.shifted(70)).items():
            controls.offer(
                moves.turn(old, new), box, label=f"Turn the {old} to a {new}", key=("face", new)
            )
            draw_face(canvas, box, new, legal=new != old)

    def _offer_dice(self, controls: Controls) -> None:
        honest = all_differ(self._view.hands[self.owner])
        for place, die in enumerate(self.dice):
            refusal = "" if honest else self._rules.objection(self._view, self.owner, "turn 1 to 2")
            action = partial(self._pick_up, place, controls)
            box, label = die.box(self._die_size), f"Turn your {die.face}, die {place + 1}"
            key, chosen = ("die", die.face, place), place == self._turning
            controls.spot(key, box, action, label=label, refusal=refusal, chosen=chosen)

    def _pick_up(self, place: int, controls: Controls) -> None:
        self._turning = None if place == self._turning else place
        if self._turning is not None:
            controls.ui.focus.point_at(("face", self.dice[place].face % 6 + 1))

    def _draw_buttons(
        self, canvas: Canvas, controls: Controls, answers: tuple[str, ...], *, aside: bool
    ) -> None:
        boxes = _BUTTONS.rows(2, 12) if len(answers) == 2 else [_BUTTONS.inset(0, 22)]
        for move, box in zip(answers, boxes, strict=True):
            label, key = _ANSWERS[move]
            first = move == answers[0] and self._view.phase is not Phase.BID
            legal = move in controls.moves
            controls.offer(
                move, box, label=label, default=first, hotkey=key, aside=aside or not legal
            )
            fill = style.CRIMSON if move in (moves.LIAR, moves.CHALLENGE) else style.BOTTLE
            fill = style.KEY if first else fill
            edge, text = (style.BRASS, style.CREAM) if legal else (style.DULL, style.DULL)
            canvas.rect(box, fill if legal else style.SOOT, radius=10, stroke=edge, shade=0.3)
            at = box.centre.shifted(-6)
            canvas.text(label, at, 21, text, face=Face.TITLE, align="centre", room=box.w - 32)
            canvas.text(key.upper(), Point(box.right - 10, box.y + 12), 13, text, align="centre")


def may_turn(allowed: tuple[str, ...]) -> bool:
    return any(move.startswith("turn ") for move in allowed)


def _say(canvas: Canvas, text: str, box: Box) -> None:
    canvas.paragraph(text, box.inset(10, 0), 19, style.CREAM, align="centre", middle=True)
