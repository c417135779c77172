"""Pretentiousness and Piracy on the screen: what is offered, and what is said about it."""

from collections.abc import Hashable
from functools import cache, partial

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.motion import Script, hold
from engine.draw.tags import draw_tag
from engine.geometry import Box
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from engine.wording import counted
from games.pretentiousness_and_piracy.rules import captions, events
from games.pretentiousness_and_piracy.rules.captions import Caption
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness, distances, go, sell
from games.pretentiousness_and_piracy.rules.events import TITLES, dollars
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.spoken import space_words
from games.pretentiousness_and_piracy.rules.state import Phase, State
from games.pretentiousness_and_piracy.rules.ways import safest
from games.pretentiousness_and_piracy.table.animation import Animation
from games.pretentiousness_and_piracy.table.board import PlayArea
from games.pretentiousness_and_piracy.table.seats import SIZE, SeatPanels
from games.pretentiousness_and_piracy.table.style import GILT, SEPIA, art
from games.pretentiousness_and_piracy.table.wedding import Guest, Party, Wedding

_LEAST_PANELS = 0.7  # of its full size: any smaller, and it cannot be read
_LESSONS = {
    Phase.CHOOSE: "Win the most hearts by the wedding. The suitors differ only in where they live.",
    Phase.ROLL: "Hearts come from {hosts}, and from your wealth at the end. "
    "Point at any space to see what it does.",
    Phase.STEER: "Go by one die, or by the total. Point at a choice to learn what awaits you.",
    Phase.HELM: "Whoever is last steers the pirate, by one die or by the total, and keeps all "
    "that he robs.",
    Phase.BUY: "Gems at home pay a salary on every lap. Anywhere, they earn rent from rivals. "
    "The game ends when no space is vacant.",
    Phase.CALL: "A stay costs your next turn, and wins affection. That is nearly always a bargain.",
    Phase.SELL: "Rent must be paid. The bank buys your cheapest gems first, and you choose which.",
}


class CourtshipTable(Table[Pretentiousness, State, events.Event]):
    backdrop = art("backdrop")

    def __init__(self, sitting: Sitting[Pretentiousness]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        area, panels = _share_stage(sitting.plan)
        self._area = PlayArea(sitting.plan, area, self.rules, self.inks)
        self._panels = SeatPanels(panels, self.rules, self.names, self.inks)
        self._beside_map = None if area.holds(panels.centre) else panels
        self._animation = Animation(sitting, self._area, self._panels, self.effects)
        self._wedding = Wedding(panels, self.effects)
        self._view, self._news = self.rules.start(), ""

    def show(self, view: State) -> None:
        if view != self._view:
            self._news = self._idle_raid(view)
        self._view, self._hinted = view, ""
        self._label = cache(self._describe)  # for this position only
        self._area.show(view, cashed_in=view.reckoned)
        self._panels.show(view, self._caption(), cashed_in=view.reckoned)
        self._wedding.show(self._party(view))
        self._animation.duel = []

    def animate(self, event: events.Event, after: State) -> Script:
        match event:
            case events.Travelled(None):
                yield from self._sail(event, after)
            case events.Travelled(int(seat)):
                yield from self._animation.act(event, after)
                step = self._area.pawns[seat].step
                self._panels.caption = Caption(self._area.names[step], self._arrival(seat))
            case _:
                yield from self._animation.act(event, after)

    def _sail(self, event: events.Travelled, after: State) -> Script:
        step, news = after.pirate, self._idle_raid(after)
        yield from self._animation.act(event, after)
        self._panels.caption = Caption(self._area.names[step], news or "The pirate strikes!")
        if news and not self.rules.is_safe(after, step):  # a safe home has an event of its own
            yield from self.effects.rise("No plunder", self._area.house(step), GILT, size=17)

    def _idle_raid(self, after: State) -> str:
        """What to say, if one raid that came to nothing leads from the position on show to this."""
        view, step = self._view, after.pirate
        sailing = Phase.HELM if self.rules.underdog_steers else Phase.PIRATE
        if view.phase is not sailing or (after.turns, after.round) != (view.turns, view.round + 1):
            return ""
        return captions.idle_raid(self.rules, view, step, self._area.names[step])

    def suggest(self, move: str) -> Hashable:
        self._hinted = move
        return None

    def finale(self, view: State) -> Script:
        self._panels.caption = captions.verdict(self.rules, view, self.names)
        if party := self._party(view):
            yield from self._wedding.celebrate(party)
        yield from hold()

    def _party(self, view: State) -> Party | None:
        """There is a wedding once the game has one winner."""
        rules = self.rules
        if not view.cause or len(winners := rules.winners(view)) != 1:
            return None
        guests = [
            Guest(name, rules.plots[suitor.home].suitor, ink, rules.points(view, seat))
            for seat, (suitor, name, ink) in enumerate(
                zip(view.suitors, self.names, self.inks, strict=True)
            )
        ]
        groom = guests.pop(winners[0])
        return Party(groom, tuple(guests), captions.verdict(rules, view, self.names))

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        view, area = self._view, self._area
        area.draw(canvas)
        if self._beside_map:
            canvas.rect(self._beside_map, "#f3e7c9", radius=8, stroke="#8a6524", width=2)
        raiding = view.phase in (Phase.PIRATE, Phase.DICING)
        if view.phase is Phase.CHOOSE:
            self._offer_suitors(canvas, controls)
        else:
            caption = self._offer_spaces(canvas, controls) if controls.ask else None
            lit = () if raiding else self.rules.winners(view) if view.cause else (view.seat,)
            self._panels.draw(canvas, caption or self._panels.caption, lit)
            self._offer_buttons(canvas, controls)
        self._wedding.draw(canvas)
        area.draw_pawns(canvas, None if raiding or view.phase is Phase.HELM else view.seat)
        if controls.ask:
            self._draw_signposts(canvas, controls)
        if view.phase is Phase.SELL:
            self._draw_price(canvas, controls)
        for die in self._animation.duel:
            die.show(canvas, 38)

    def _offer_suitors(self, canvas: Canvas, controls: Controls) -> None:
        homes, area = self.rules.homes, self._area
        pointed = next((name for name in homes if controls.pointed == f"suitor {name}"), None)
        addresses = {name: area.names[step] for name, step in homes.items()}
        self._panels.draw_gallery(canvas, pointed, addresses)
        for name, box in self._panels.portraits().items():
            move, label = f"suitor {name}", f"{TITLES[name]} of {addresses[name]}"
            controls.offer(move, box, label=label, default=move in controls.moves[:1])
            controls.offer(move, area.boxes[homes[name]], label=label, ring=None, keyboard=False)
        if pointed:
            area.light(canvas, homes[pointed], self.inks[self._view.seat].main)

    def _offer_spaces(self, canvas: Canvas, controls: Controls) -> Caption | None:
        """Every space can be pointed at. Returns what there is to say of that one."""
        view, caption = self._view, None
        here = {Phase.BUY: "buy", Phase.CALL: "stay"}.get(view.phase)
        ways = {step: go(steps) for steps, step in self._ways().items()}
        for step, box in enumerate(self._area.boxes):
            move = ways.get(step) or (here if step == view.mover.at else None) or sell(step)
            key, label = ("space", step), self._label(step)
            if move in controls.moves:
                self._area.light(canvas, step, self.inks[view.seat].main)
            elif controls.pointed == key:
                self._area.light(canvas, step, SEPIA)
            if controls.pointed == key and (ways or move not in controls.moves):
                caption = self._about(step)
            if not ways and view.phase is not Phase.SELL:
                action = partial(controls.play, move) if here else controls.throw
                controls.spot(key, box.inset(9), action, label=label, ring=2, aside=True)
            else:
                controls.offer(move, box.inset(9), label=label, key=key, ring=2)
        for steps, step in self._ways().items():
            if controls.points_at_button(go(steps)):
                caption = self._about(step)
        return caption

    def _ways(self) -> dict[int, int]:
        """While somebody steers: each distance that the dice allow, and where it leads."""
        view, size = self._view, len(self.rules.plots)
        if view.phase not in (Phase.STEER, Phase.HELM):
            return {}
        return {steps: (self._origin + steps) % size for steps in distances(view.dice)}

    @property
    def _origin(self) -> int:
        return self._view.pirate if self._view.phase is Phase.HELM else self._view.mover.at

    def _draw_signposts(self, canvas: Canvas, controls: Controls) -> None:
        for step, steps in {step: steps for steps, step in self._ways().items()}.items():
            lit = controls.pointed == ("space", step) or controls.points_at_button(go(steps))
            words = captions.signpost(self.rules, self._view, step, steps)
            box = self._area.boxes[step]
            draw_tag(canvas, words, box.at(0.6, 0.6), GILT, lit=lit, size=16, room=box.w * 0.6)

    def _draw_price(self, canvas: Canvas, controls: Controls) -> None:
        """What the gem that is pointed at would fetch. It goes above any pawns on its space."""
        for step, box in enumerate(self._area.boxes):
            if controls.pointed == ("space", step) and sell(step) in controls.moves:
                price = dollars(self.rules.plots[step].value)
                draw_tag(canvas, f"Sell for {price}", box.centre, GILT, size=16)

    def _offer_buttons(self, canvas: Canvas, controls: Controls) -> None:
        view, step = self._view, self._view.mover.at
        controls.offer_throw("dice", self._panels.tray, "Roll the dice")
        if "buy" in controls.moves:
            label = f"Buy for {dollars(self.rules.plots[step].price)}"
            controls.button("Pass", "pass")
            controls.button(label, "buy", primary=True)
            if controls.points_at_button("buy") or controls.pointed == ("space", step):
                self._area.preview(canvas, step, view.seat)
        elif ways := self._ways():
            verb = "Go" if view.phase is Phase.STEER else "Sail"
            main = self._hinted or go(safest(self.rules, view))
            for steps in ways:
                hotkey = str(steps) if steps < 10 else None
                move = go(steps)
                controls.button(f"{verb} {steps}", move, primary=move == main, hotkey=hotkey)
        elif "stay" in controls.moves:
            controls.button("Leave", "leave")
            controls.button("Stay", "stay", primary=True)

    # Words

    def _describe(self, step: int) -> str:
        view, rules = self._view, self.rules
        words = f"{space_words(rules, view, self.names, view.seat, step)}, space {step + 1}"
        if steps := {to: steps for steps, to in self._ways().items()}.get(step):
            if view.phase is Phase.HELM:
                raid = captions.describe_raid(rules, view, step, self.names)
                return f"Sail {steps}, {self._area.names[step]}. {raid}"
            return f"{captions.signpost(rules, view, step, steps)}, {words}"
        if view.phase is Phase.SELL and step in rules.cheapest(view, view.seat):
            return f"Sell for {dollars(rules.plots[step].value)}, {words}"
        return words

    def prompt(self, ask: OpenAsk) -> str:
        match self._view.phase:
            case Phase.CHOOSE:
                return "Choose your suitor."
            case Phase.STEER:
                return "Choose how far to go."
            case Phase.HELM:
                return "You are last, so you steer the pirate."
            case Phase.BUY:
                return f"Buy a gem at {self._area.names[self._view.mover.at]}?"
            case Phase.CALL:
                return f"Stay {self.rules.names.staying(self._view.mover.at)}, and miss a turn?"
            case Phase.SELL:
                return "Choose a gem to sell, to pay the rent."
        return "Roll the dice."

    def lesson(self, ask: OpenAsk) -> Lesson:
        view = self._view
        if view.phase is Phase.BUY and (prize := self.rules.prize(view, view.mover.at)):
            hearts = counted(prize, "heart")
            text = f"The first gem on a space wins {hearts}. The game ends when none is vacant."
            return Lesson("new-estate", text)
        text = _LESSONS[view.phase].format(hosts=self.rules.names.of(Site.BENNETS))
        return Lesson(view.phase.name.lower(), text)

    def _caption(self) -> Caption:
        view, rules = self._view, self.rules
        match view.phase:
            case Phase.CHOOSE:
                return Caption("", "")
            case Phase.OVER:
                return captions.verdict(rules, view, self.names)
            case Phase.PIRATE:
                return Caption("The pirate sails!", "He robs and burns wherever he stops.")
            case Phase.HELM:
                title = f"{self.names[view.seat]} has the pirate’s ear"
                return Caption(title, "Whoever is last steers him, and keeps the loot.")
            case Phase.DICING:
                return Caption("Whose gem burns?", "The owners roll, and the lowest loses one.")
        place, hearts = self._area.names[view.mover.at], rules.hearts_for_visit(view)
        match view.phase:
            case Phase.BUY:
                return Caption(place, captions.offer(rules, view, self.names))
            case Phase.CALL if rules.is_last_round(view):
                return Caption(place, "The wedding is upon them: it is too late to win a heart.")
            case Phase.CALL:
                return Caption(place, f"Stay, miss a turn, and win {counted(hearts, 'heart')}.")
            case Phase.WAIT:
                tea = f"{self.names[view.seat]} spends this turn taking tea."
                return Caption(place, f"{self._news} {tea}".lstrip())
            case Phase.SELL:
                rent = sum(rent for _, rent in rules.rents(view, view.seat, view.mover.at))
                short = (
                    f"The rent is {dollars(rent)}: {dollars(rent - view.mover.cash)} is wanting."
                )
                return Caption(place, short)
        title = f"{self.names[view.seat]} calls for the carriage"
        setting_out = f"{self._suitor(view.seat)} sets out from {place}."
        return Caption(title, self._news or setting_out)

    def _suitor(self, seat: int) -> str:
        return TITLES[self.rules.plots[self._view.suitors[seat].home].suitor]

    def _arrival(self, seat: int) -> str:
        waylaid = self._area.pawns[seat].step == self._view.pirate
        return f"{self._suitor(seat)} {'is waylaid by the pirate!' if waylaid else 'arrives.'}"

    def _about(self, step: int) -> Caption:
        view, name = self._view, self._area.names[step]
        ahead = (step - self._origin) % len(self.rules.plots)
        title = f"{name}, {counted(ahead, 'space')} ahead" if ahead else name
        if view.phase is Phase.HELM:
            return Caption(title, captions.describe_raid(self.rules, view, step, self.names))
        return Caption(title, captions.describe(self.rules, view, step))


def _share_stage(plan: Plan) -> tuple[Box, Box]:
    """Room for the map and for the panels: in the map's own zone, or else beside or below it."""
    stage = STAGE.inset(8)
    w, h = (side * _LEAST_PANELS for side in SIZE)
    whole = BoardView(plan, stage)
    for zone in plan.board.zones_of("ledger"):
        box = Box.enclosing(map(whole.point, zone.outline))
        if box.w >= w and box.h >= h and stage.inset(-1).union(box) == stage.inset(-1):
            return stage, box
    beside = stage._replace(w=stage.w - w - 8), Box(stage.right - w, stage.centre.y - h / 2, w, h)
    below = stage._replace(h=stage.h - h - 8), Box(stage.centre.x - w / 2, stage.bottom - h, w, h)
    return max(beside, below, key=lambda rooms: BoardView(plan, rooms[0]).scale)
