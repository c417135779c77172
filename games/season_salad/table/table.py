"""Season Salad on the screen."""

from collections import Counter
from collections.abc import Hashable
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.motion import Script
from engine.draw.piece import key_of
from engine.draw.tags import draw_tag
from engine.geometry import Box
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from engine.wording import counted
from games.season_salad.rules import events
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, SEASONS, title
from games.season_salad.rules.controller import DONE, SeasonSalad, pair, pick
from games.season_salad.rules.spoken import card_words
from games.season_salad.rules.state import Phase, View, giver
from games.season_salad.table.animation import Animation
from games.season_salad.table.board import BOWL, HAND, draw_blanket
from games.season_salad.table.cards import LABELLED
from games.season_salad.table.places import MIDDLE
from games.season_salad.table.recap import draw_recap
from games.season_salad.table.seats import draw_plate
from games.season_salad.table.style import COCOA, HEIGHT, RAISE, SUNNY, WIDTH, art

_NOT_THE_FAN = "That is your own card. Pick one from the fan."


class SeasonSaladTable(Table[SeasonSalad, View, events.Event]):
    backdrop = art("backdrop")

    def __init__(self, sitting: Sitting[SeasonSalad]) -> None:
        super().__init__(sitting)
        self._animation = Animation(sitting, self.effects)
        self._places = self._animation.places
        self._notes = {} if sitting.eyes else sitting.notes  # only the room's table recaps
        self._missed: int | None = self._notes.get("watched")  # pairs down before the last look

    def show(self, view: View) -> None:
        self._view = view
        self._chosen: str | None = None
        self._warned = False  # of what it costs to stop with pairs in the hand
        self._notes["watched"] = len(view.bowl)
        self._recap = () if self._missed is None else view.bowl[self._missed :]
        self._animation.rest(view)

    def animate(self, event: events.Event, after: View) -> Script:
        self._recap = ()
        if isinstance(event, events.Took | events.Lost):
            self._missed = None
        return self._animation.act(event, after)

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        places, animation = self._places, self._animation
        draw_blanket(canvas, self.rules.fruit_a_season, animation.bowl, animation.falling)
        canvas.still((self, "plates", animation.actor), partial(self._draw_plates, canvas))
        rosettes = key_of(animation.rosettes.values())
        canvas.still((self, "rosettes", rosettes), partial(self._draw_rosettes, canvas))
        if animation.undealt:
            Card(MIDDLE, scale=0.74).show_pile(canvas, LABELLED, 5, 1, 2)
        if self._recap:
            canvas.still((self, "recap", self._recap), partial(draw_recap, canvas, self._recap))
        known, flying = frozenset(animation.known), len(self.effects.flights)
        for seat, hand in enumerate(places.hands):
            if seat == places.fanned and controls.moves:
                self._offer_fan(canvas, controls, hand)
            elif seat == places.open and controls.moves:
                self._draw_open_hand(canvas, controls, hand)
            else:
                key = self, seat, seat == places.open, key_of(hand), known, flying
                canvas.still(key, partial(self._draw_hand, canvas, controls, seat))
        holders = places.open, places.fanned, flying, *map(bool, places.hands)
        canvas.still((self, "labels", animation.actor, holders), partial(self._draw_labels, canvas))
        for card in animation.crossed:
            canvas.art(
                art("wrong"), Box.around(_box(card).at(0.2, 0.14).shifted(dy=-card.lift), 46)
            )
        if animation.news:
            at = BOWL.at(0.5, 0.94)
            draw_tag(canvas, animation.news, at, animation.tone, lit=True, size=19, room=900)
        if controls.may_look:
            self._offer_look(canvas, controls)
        if DONE in controls.moves and self.rules.quiz:
            self._offer_stop(controls)
        elif DONE in controls.moves:
            controls.button("I’ve seen it", DONE, primary=True)

    def _offer_stop(self, controls: Controls) -> None:
        """The way back takes the first button's place, so that a double click costs nothing."""
        label = "No more pairs" if self._view.phase is Phase.SORT else "No pair"
        if self._warned:
            controls.button(f"Lose {counted(self._forfeit, 'point')}", DONE, aside=True)
            controls.button("Keep looking", self._toggle_warning, key="stop", primary=True)
        elif self._forfeit:
            controls.button(label, self._toggle_warning, key="stop")
        else:
            controls.button(label, DONE)

    def _toggle_warning(self) -> None:
        self._warned, self._chosen = not self._warned, None

    @property
    def _forfeit(self) -> int:
        """The points that the pairs still in the open hand would cost, if overlooked."""
        hand = self._view.hands[self._view.seat]
        pairs = Counter(hand) & Counter(SEASON_OF[card] for card in hand if card in SEASON_OF)
        return pairs.total() * self.rules.slip_cost if self.rules.keeps_score else 0

    def _offer_look(self, canvas: Canvas, controls: Controls) -> None:
        seat = self._view.seat
        plate, label = self._places.home(seat), f"Look at {self.names[seat]}’s hand"
        box = Box.around(plate, 140, 100)
        controls.spot("plate", box, controls.look, label=label, ring=50, aside=True, keyboard=False)
        if not self.rules.asks_to_look:
            draw_tag(canvas, "Look", plate.shifted(46, -36), size=15)

    def _draw_plates(self, canvas: Canvas) -> None:
        for seat, at in self._places.plates.items():
            draw_plate(canvas, at, self.inks[seat], lit=seat == self._animation.actor)

    def _draw_rosettes(self, canvas: Canvas) -> None:
        for rosette in self._animation.rosettes.values():
            rosette.draw(canvas, art("rosette"), 78)
            if rosette.scale == 1:
                draw_tag(canvas, "Safe", rosette.at.shifted(46, -26))

    def _draw_hand(self, canvas: Canvas, controls: Controls, seat: int) -> None:
        if seat == self._places.open:
            self._draw_open_hand(canvas, controls, self._places.hands[seat])
        else:
            for card in self._places.hands[seat]:
                self._animation.draw_card(canvas, card)

    def _offer_fan(self, canvas: Canvas, controls: Controls, hand: list[Card]) -> None:
        pointed = None
        for back, card in enumerate(hand):
            label, middle = f"Card {back + 1} of {len(hand)} in the fan", back == len(hand) // 2
            if controls.offer(pick(back), _box(card), label=label, ring=None, default=middle):
                pointed = card
            else:
                self._animation.draw_card(canvas, card)
        if pointed:
            _draw_halo(canvas, pointed, RAISE, COCOA)
            self._animation.draw_card(canvas, pointed, RAISE)

    def _draw_open_hand(self, canvas: Canvas, controls: Controls, hand: list[Card]) -> None:
        """The card that is pointed at comes to the front, so that a crowded hand can be read."""
        view, checking = self._view, DONE in controls.moves
        quizzing = checking and self.rules.quiz
        idle = "Pairs go down by themselves." if checking else _NOT_THE_FAN
        piles = Counter(card.face for card in hand if card not in self.effects.flights)
        tops = {card.face: card for card in hand}
        owner = view.seat if self._places.open is None else self._places.open
        for face, card in tops.items():
            refusal = "" if quizzing else idle
            choose = partial(self._choose, controls, face or "")
            label = card_words(self.rules, view, owner, face) if face else "A card, face down"
            chosen = face == self._chosen if quizzing else None
            controls.spot(
                face,
                _box(card),
                choose,
                label=label,
                ring=None,
                refusal=refusal,
                aside=not quizzing,
                chosen=chosen,
            )
        for card in sorted(hand, key=lambda card: card.face == controls.pointed is not None):
            face, top = card.face, card is tops[card.face] and card.face is not None
            lift = RAISE * (top and face == self._chosen)
            if top and face in (self._chosen, controls.pointed):
                _draw_halo(canvas, card, lift, COCOA if face == controls.pointed else SUNNY)
            self._animation.draw_card(canvas, card, lift)
            corner = _box(card).shifted(dy=-lift)
            if top and checking and view.phase is Phase.CHECK and face == view.hands[view.seat][-1]:
                draw_tag(canvas, "New", corner.at(0.2, 0.04), size=13)
            if top and piles[face] > 1:
                draw_tag(canvas, f"×{piles[face]}", corner.at(0.84, 0.04), size=15)

    def _draw_labels(self, canvas: Canvas) -> None:
        """On the pale blanket a dark tag stands out, so that is the one of whoever acts."""
        places, names, inks, actor = self._places, self.names, self.inks, self._animation.actor
        tag = partial(draw_tag, canvas, size=15, room=300)
        for seat, at in places.plates.items():
            tag(names[seat], at.shifted(dy=54), inks[seat], lit=seat != actor, room=112)
        if (viewer := places.open) is not None:
            text = names[viewer] + "’s hand" * bool(places.hands[viewer])
            tag(text, HAND.shifted(dy=83), inks[viewer], lit=viewer != actor)
        if (owner := places.fanned) is not None and not self.effects.flights:
            at = MIDDLE.shifted(dy=190 if places.open is None else 55)
            tag(f"{names[owner]}’s hand", at, inks[owner], lit=True)

    def _choose(self, controls: Controls, card: str) -> None:
        self._warned = False
        first, self._chosen = self._chosen, card if self._chosen is None else None
        if first is not None and first != card:
            controls.play(pair(first, card) if first in SEASONS else pair(card, first))

    def suggest(self, move: str) -> Hashable:
        verb, *cards = move.split(" ")
        if verb != "pair":
            return None
        self._warned = False
        season, self._chosen = cards
        return season

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        view = self._view
        if view.phase is Phase.PICK:
            task = f"Pick one of {self.names[giver(view.hands, view.seat)]}’s cards."
            unseen = self._places.open is None and not self.rules.asks_to_look
            return f"{task} Look first, to see what you get." if unseen else task
        if not self.rules.quiz:
            dealt = view.phase is Phase.SORT
            return "These are your cards." if dealt else "This is your hand, with the new card."
        if self._warned:
            return "You still hold a pair. Stop anyway?"
        held = set(view.hands[view.seat])
        if held.isdisjoint(SEASON_OF):
            return "You hold no fruit, so you have no pair."
        if held.isdisjoint(SEASONS):
            return "You hold no season card, so you have no pair."
        if self._chosen is None:
            return "Choose a fruit and its season."
        if self._chosen in SEASONS:
            return f"Which fruit is in season in {self._chosen}?"
        if self._chosen == ICE_CREAM:
            return f"The {title(ICE_CREAM)} pairs with nothing. Put it back."
        return f"When is the {self._chosen} in season?"

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        if self._view.phase is Phase.PICK:
            return Lesson(
                "pick",
                "A fruit and its season make a pair, and go into the bowl. "
                "Lose all your cards to be safe, and beware the Ice Cream!",
            )
        if self.rules.keeps_score:
            cost = self.rules.slip_cost or "nothing"
            return Lesson(
                "score",
                "Choose a fruit and its season to score a point. "
                f"A wrong try costs {cost}, and so does a pair that you overlook.",
            )
        tip = "Choose two cards to try them as a pair. A wrong try shows you the answer."
        return Lesson("quiz", tip) if self.rules.quiz else None


def _box(card: Card) -> Box:
    return card.box(WIDTH * card.scale, HEIGHT * card.scale)


def _draw_halo(canvas: Canvas, card: Card, lift: float, colour: str) -> None:
    def paint(sheet: Canvas) -> None:
        sheet.rect(sheet.box, SUNNY, radius=15, stroke=colour, width=3)

    box = card.box(WIDTH + 14, HEIGHT + 13).shifted(-1, -1 - lift)
    canvas.compose(("salad-halo", colour), box, paint, angle=card.angle, scale=card.scale)
