"""A table that uses what the released docs/tables.md offers and Pig does not."""

import pygame

from engine.draw.cards import Card, Deck, fan
from engine.draw.coin import Coin
from engine.draw.emblems import draw_emblem
from engine.draw.motion import sound, together, wait
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.rules.asks import Race
from engine.table.offer import Finish, Party, Tray, offer_answers
from engine.table.table import STAGE, Lesson, Table
from engine.ui import theme

STALLS = Box(100, 100, 800, 100).columns(4, 20)
LAMP, BELL, SIGN, DIAL = Box(100, 260, 800, 60).columns(4, 20)
LESSON = "Pick a stall, and tell nobody."


def _paint_card(canvas, face):
    canvas.rect(canvas.box, theme.CREAM if face else theme.RAISED, radius=8)


DECK = Deck("fair", 60, 84, _paint_card)


class FairTable(Table):
    backdrop = "parlour/wall"
    wide = True
    ponder = 2.0

    def __init__(self, sitting):
        super().__init__(sitting)
        self.events, self.deeds, self.clocks, self.painted = [], [], [], []
        self.pointed = self.previewed = self.controls = None
        self.tray = Tray(Box(300, 360, 400, 140), Finish(theme.PANEL, theme.GOLD, theme.CREAM))

    def show(self, view):
        self.view, self.lit = view, False
        ((at, angle),) = fan(1, STAGE.at(0.1, 0.8), 100, step=40, curve=5)
        self.card, self.coin = Card(at, angle), Coin(STAGE.at(0.9, 0.8))
        self.token = Piece(STAGE.at(0.5, 0.9))
        self.tray.clear()

    def animate(self, event, after):
        if event.phase == "answer":
            yield from self.tray.stamp(event.entry == "accept")
        elif event.phase == "flip":
            yield from self.coin.toss(event.entry == "flip heads")
        else:
            yield from together(
                self.card.flip("star"),
                self.token.travel(STAGE.centre, 0.3, arc=12),
                self.token.to(0.3, angle=90, alpha=0.5),
                self.effects.burst(STAGE.centre, theme.GOLD),
                self.effects.ring(STAGE.centre, theme.GOLD),
                self.effects.banner("Roll up", seconds=0.4),
            )
            yield from wait(0.1)

    def draw(self, canvas, controls):
        self.controls, self.pointed = controls, controls.pointed
        canvas.still(("awning", self.lit), lambda: self._draw_awning(canvas))
        canvas.compose("flag", Box(20, 20, 40, 40), self._draw_flag, angle=5, scale=0.9, alpha=0.9)
        self.card.show(canvas, DECK)
        self.coin.show(canvas, 40, "parlour/emblems/star", "parlour/emblems/heart")
        self.token.draw(canvas, "parlour/emblems/circle", 30, ink=self.inks[0])
        draw_emblem(canvas, self.sitting.inks[1], Point(90, 40), 20)
        canvas.text(self.sitting.names[1], Point(110, 40), 15, theme.CREAM, room=120)
        self.tray.draw(canvas, [Party("Gives", self.inks[0]), Party("Takes")])
        self.tray.draw_answer(canvas)
        if self.view.phase == "pick":
            self._offer_stalls(controls)
            self._offer_the_rest(controls)
        elif self.view.phase == "answer":
            offer_answers(controls)

    def _draw_awning(self, canvas):
        self.painted.append("awning")
        canvas.rect(Box(100, 70, 800, 12), theme.GOLD if self.lit else theme.MUTED)

    def _draw_flag(self, sheet):
        self.painted.append("flag")
        sheet.circle(sheet.box.centre, 18, theme.ALARM)

    def _offer_stalls(self, controls):
        first, second, third, shut = STALLS
        self.previewed = controls.offer("pick 1", first, ring=4, hotkey=pygame.K_1)
        controls.offer("pick 2", second, key=("stall", 2), default=True, ring=None)
        controls.offer("pick 3", third, keyboard=False, hit=lambda at: at.x < third.centre.x)
        controls.offer("pick 4", shut)

    def _offer_the_rest(self, controls):
        controls.spot("lamp", LAMP, self._light, ring=2, default=False, hotkey=pygame.K_y)
        controls.spot(
            "bell",
            BELL,
            lambda: self.deeds.append("bell"),
            refusal="" if self.lit else "Light the lamp first.",
            aside=True,
            keyboard=False,
            hit=lambda at: at.y < BELL.centre.y,
        )
        controls.button("Pass", "pass", hotkey=pygame.K_p)
        controls.button(
            "Go high",
            lambda: controls.play("pick 1", "high"),
            primary=self.lit,
            refusal="" if self.lit else "It is too dark.",
            hotkey=pygame.K_g,
        )
        ui = controls.ui
        ui.panel(SIGN.inset(-6))
        ui.heading("Signs", SIGN.at(0, -0.4), SIGN.w)
        ui.icon("left", SIGN.at(0.9, -0.4), 14)
        ui.button(
            "Wave",
            SIGN,
            lambda: self.deeds.append("wave"),
            look="quiet",
            icon="right",
            key="sign",
            aside=True,
            hotkey=pygame.K_w,
        )
        ui.chooser("dial", DIAL, ("slow", "quick"), "slow", self.deeds.append, str.title)

    def _light(self):
        self.lit = True

    def prompt(self, ask):
        return "Snap!" if isinstance(ask, Race) else "Choose."

    def lesson(self, ask):
        return Lesson("stalls", LESSON) if self.view.phase == "pick" else None

    def suggest(self, move):
        self.deeds.append(f"suggest {move}")
        return "lamp"

    def gathers(self, event):
        return event.entry == "pass"

    def handle(self, event, controls):
        self.events.append(event)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_q:
            controls.play("pick 3")
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_s:
            self.deeds.append(controls.grab(0, "snap"))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_c:
            self.holds_clock = not self.holds_clock
            self.sitting.preferences["held"] = "yes"
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_f:
            controls.throw()
        else:
            return event.type == pygame.MOUSEWHEEL
        return True

    def keep_time(self, clock):
        if clock >= 1000 > max(self.clocks, default=0):
            yield sound("parlour/coin")
        self.clocks.append(clock)
