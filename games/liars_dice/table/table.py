"""The table of both games: a tavern by lamplight, with the players round its far side."""

from collections.abc import Hashable

from engine.draw.canvas import Canvas
from engine.draw.motion import Script, hold
from engine.geometry import Box
from engine.input.commands import Command, Do, Press
from engine.rules.asks import Chance, Decision
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from games.liars_dice.rules import classic, moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Event
from games.liars_dice.rules.second import owes_bid
from games.liars_dice.rules.state import Phase, View
from games.liars_dice.table import captions
from games.liars_dice.table.animation import Animation
from games.liars_dice.table.board import PlayArea
from games.liars_dice.table.hand_panel import may_turn
from games.liars_dice.table.memory import Memory
from games.liars_dice.table.seats import TABLE, SeatPanel

_PROMPTS = {
    Phase.ROLL: "Shake the cups.",
    Phase.DIME: "Spend the dime, or save it.",
    Phase.CHANGE: "Keep your dice, or announce a change.",
    Phase.DOUBT: "Allow the change, or challenge it.",
}
_LESSONS = {
    Phase.ROLL: "Everyone rolls under a cup, and may look only at their own dice. Remember them, "
    "and you can bid with the cup down.",
    Phase.DIME: "Once a game, a dime makes the winner of a round play the next one blind.",
    Phase.CHANGE: "If your dice all differ you may turn one, unseen. Or you can pretend to.",
    Phase.DOUBT: "A challenge wins a die if their roll had a pair in it, and costs you one if not.",
}
_TURNING = Lesson(
    "turn",
    "Dice that all differ let you turn one before your first bid. Rivals only hear that you "
    "did, so with any dice you can pretend.",
)
_DOUBTING = Lesson(
    "faker",
    "Only dice that all differ may be changed. Faker! wins a die if their roll had a pair in "
    "it, and costs you one if not.",
)


class LiarsDiceTable(Table[BiddingGame, View, Event]):
    def __init__(self, sitting: Sitting[BiddingGame]) -> None:
        super().__init__(sitting)
        self.backdrop = f"{sitting.game_id}/backdrop"
        self._panels = [SeatPanel(sitting, seat) for seat in range(len(sitting.players))]
        self._area = PlayArea(sitting)
        self._memory = Memory(sitting)
        self._animation = Animation(sitting, self._area, self._panels, self.effects, self._memory)

    def show(self, view: View) -> None:
        self._view = view
        self._memory.see(view)
        self._aiming = self._memory.is_aiming(view)  # a penny is in hand, and a cup must be chosen
        self._animation.rest(view)

    def animate(self, event: Event, after: View) -> Script:
        return self._animation.act(event, after)

    def finale(self, view: View) -> Script:
        self.show(view)
        yield from hold()

    @property
    def _yet_to_look(self) -> bool:
        """Whether the bidder has dice to see, and has not seen them."""
        view, seat = self._view, self._view.seat
        if view.phase is not Phase.BID or seat in view.blind or self._memory.has_looked(view):
            return False
        return HIDDEN in view.hands[seat] and not self.rules.is_wild(view.hands[seat])

    # Drawing and input

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        room = self, *(panel.key for panel in self._panels)
        canvas.still(room, lambda: self._draw_room(canvas))
        aside = self._yet_to_look or self._aiming
        face = self._animation.hand_panel.draw(canvas, controls, aside=aside)
        self._area.draw(canvas, face)
        for panel in self._panels:
            panel.draw_place(canvas, face)
        for panel in self._panels:
            panel.draw_speech(canvas)
        self._offer_penny(canvas, controls)
        cup = Box.around(self._panels[self._view.seat].mat.centre, 84)
        self._animation.hand_panel.offer_look(controls, "cup", cup)
        if isinstance(controls.ask, Chance) and self._view.verdict:
            # The roll clears the showdown away, so a run of impatient taps must stop short of it.
            controls.button("Roll", controls.throw, key="throw", primary=True, hurries=False)
        if self._view.phase is Phase.OVER:
            controls.caption = f"The game is over. {captions.result(self._view, self.names)}"

    def _draw_room(self, canvas: Canvas) -> None:
        for panel in sorted(self._panels, key=lambda panel: (panel.active, panel.plate.y)):
            panel.draw_figure(canvas)
        canvas.art(f"{self.sitting.game_id}/table", TABLE)
        canvas.art("liars-dice/candle", Box(22, 372, 102, 110))
        canvas.art("liars-dice/tankard", Box(906, 412, 72, 69))
        for panel in self._panels:
            panel.draw_plate(canvas)

    def _offer_penny(self, canvas: Canvas, controls: Controls) -> None:
        view = self._view
        if not controls.moves or view.phase is not Phase.BID or view.seat not in view.pennies:
            return
        rivals = {moves.penny(s): p for s, p in enumerate(self._panels) if p.count and not p.active}
        leaders = [move for move in rivals if move in controls.moves]
        if len(leaders) == 1 and not self._aiming:
            label = f"Penny: lift {rivals[leaders[0]].name}’s cup for all"
            controls.button(label, leaders[0], key="penny", hotkey="p", aside=True)
            return

        def aim() -> None:
            self._aiming = not self._aiming
            self._memory.aim(view, aiming=self._aiming)
            controls.ui.focus.point_at(leaders[0] if self._aiming else None)

        label = "Keep the penny" if self._aiming else "Spend the penny"
        refusal = "" if leaders else "The leader’s cup is already lifted."
        controls.button(label, aim, key="penny", refusal=refusal, hotkey="p", aside=True)
        if self._aiming:
            for move, panel in rivals.items():
                box = Box.around(panel.mat.centre, 84)
                controls.offer(move, box, label=f"Lift {panel.name}’s cup")
                if move in leaders:
                    canvas.art("liars-dice/penny", Box.around(box.at(0.84, 0.16), 32))

    def obey(self, command: Command, controls: Controls) -> bool:
        if not isinstance(command, Press):
            return False
        if command.shortcut.isdigit():
            self._animation.hand_panel.type_digit(int(command.shortcut), controls)
        elif command.shortcut == "l" and moves.CHALLENGE in self.rules.calls:
            controls.play(moves.CHALLENGE)  # by the key that calls Liar! in the other game
        elif command.does is Do.ERASE:
            self._animation.hand_panel.back(controls)
        else:
            return False
        return True

    def suggest(self, move: str) -> Hashable:
        leaders = len(classic.leaders(self._view, self._view.seat))
        self._aiming = move.startswith("penny") and leaders > 1
        return move if self._aiming else self._animation.hand_panel.suggest(move)

    def prompt(self, ask: OpenAsk) -> str:
        rules, view = self.rules, self._view
        if self._aiming:
            return "Choose a leader’s cup. Everybody will see its dice."
        if view.phase is Phase.ROLL and view.verdict:
            return "Roll when everybody has seen the dice."
        if view.phase is not Phase.BID:
            return _PROMPTS[view.phase]
        assert isinstance(ask, Decision)
        if rules.change_with_bid and owes_bid(view):
            return "Make the bid that goes with your change."
        if self._yet_to_look and len(ask.moves) > 1:
            if rules.may_change(view):
                return "Look first (F). If your dice all differ, you may turn one."
            return "Look at your dice first (F), or play without looking."
        first = "Turn a die if you like. " if may_turn(ask.moves) else ""
        return first + self._bidding_prompt(ask)

    def _bidding_prompt(self, ask: Decision) -> str:
        rules, view = self.rules, self._view
        if not view.bids:
            return "Open the bidding."
        verb = "challenge" if moves.CHALLENGE in rules.calls else "call"
        bid = moves.so_many(view.bids[-1].quantity, view.bids[-1].face)
        if not rules.lowest_bids(view.bids, rules.in_play(view)):
            return f"Nothing beats {bid}, so {verb} it."
        if moves.FAKER in ask.moves:
            return f"Beat {bid}, challenge it, or call {self.names[view.bids[-1].seat]} a faker."
        return f"Beat {bid}, or {verb} it."

    def lesson(self, ask: OpenAsk) -> Lesson:
        rules, view = self.rules, self._view
        if view.phase is not Phase.BID:
            return Lesson(view.phase.name.lower(), _LESSONS[view.phase])
        assert isinstance(ask, Decision)
        if may_turn(ask.moves):
            return _TURNING
        if moves.FAKER in ask.moves:
            return _DOUBTING
        if not view.bids:
            dice = "all the cups and the centre" if rules.centre else "all the cups together"
            text = f"A bid claims that {dice} hold at least so many of one face."
            return Lesson("open", f"{text} Click or type a quantity, then a face.")
        text = (
            "Raise its quantity or face, or challenge for a die."
            if moves.CHALLENGE in rules.calls
            else "Bid more, or call Liar! if there are fewer, or Spot on! if exact."
        )
        return Lesson("answer", f"A bid counts every die. {text}")
