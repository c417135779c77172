"""Season Salad on the screen."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from math import sin, tau

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.draw.motion import (
    Script,
    ease_in,
    in_turn,
    linear,
    overshoot,
    sound,
    together,
    tween,
    wait,
)
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.rules.controller import clockwise
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from games.season_salad.rules import events
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, SEASONS, fact, title
from games.season_salad.rules.controller import DONE, SeasonSalad, pair, pick
from games.season_salad.rules.state import Phase, View, giver
from games.season_salad.table.board import BOWL, HAND, draw_blanket, draw_label, draw_plate, heap
from games.season_salad.table.cards import COCOA, CREAM, HEIGHT, LABELLED, UNLABELLED, WIDTH, art
from games.season_salad.table.positions import MIDDLE, Pose, Spread, glide

_SUNNY = "#ffe14a"
_RAISE = 18
_QUIZZING = (Phase.SORT, Phase.CHECK)


class SeasonSaladTable(Table[SeasonSalad, View, events.Event]):
    backdrop = art("backdrop")

    def __init__(self, sitting: Sitting[SeasonSalad]) -> None:
        super().__init__(sitting)
        people = frozenset(seat for seat, player in enumerate(sitting.players) if player.human)
        self._viewer = min(sitting.eyes) if len(sitting.eyes) == 1 else None
        host = self._viewer if people == sitting.eyes else None
        self._spread = Spread(len(self.names), host, self.rules.quiz)

    def show(self, view: View) -> None:
        self._view, spread = view, self._spread
        spread.hands = [[Card(MIDDLE, face=card or None) for card in hand] for hand in view.hands]
        self._arrange_for(view)
        spread.place()
        if view.phase is Phase.TAKE and spread.fanned is not None:
            spread.hands[spread.fanned][view.back].lift = _RAISE
        self._undealt = view.phase in (Phase.FIRST, Phase.DEAL)
        safe = [] if self._undealt else [s for s, hand in enumerate(view.hands) if not hand]
        self._stars = {seat: Piece(spread.home(seat)) for seat in safe}
        self._bowl = list(view.bowl)
        self._known = {fruit for taught in view.taught for fruit in taught}
        self._loose: list[Card] = []
        self._falling: tuple[str, Piece] | None = None
        self._chosen: str | None = None
        self._news = ""

    def _arrange_for(self, view: View) -> None:
        spread = self._spread
        spread.open = view.seat if len(self.sitting.eyes) > 1 else self._viewer
        spread.sorting = view.phase in _QUIZZING and spread.open == view.seat
        offered = giver(view.hands, view.seat) if view.phase in (Phase.PICK, Phase.TAKE) else None
        spread.fanned = None if offered == spread.open else offered
        if view.phase is Phase.OVER and spread.open != view.seat:
            spread.fanned = view.seat
        self._actor = None if view.phase is Phase.FIRST else view.seat

    # Animation

    def animate(self, event: events.Event, after: View) -> Script:
        seat, spread = event.seat, self._spread
        match event:
            case events.Began():
                self._actor = seat
                yield from sound("parlour/shuffle")
                yield from self.effects.banner(f"{self.names[seat]} goes first")
            case events.Dealt():
                yield from self._deal(event)
            case events.Took():
                yield from self._take(event)
            case events.Paired():
                yield from self._pair(event)
            case events.Mistook():
                yield from self._mistake(event)
            case events.Checked() if len(after.bowl) == len(self._bowl):
                yield from sound("parlour/click")
                yield from self.effects.rise("No pair", spread.home(seat), CREAM)
            case events.Escaped():
                star = self._stars[seat] = Piece(spread.home(seat), angle=-120, scale=0)
                yield from sound(art("safe"))
                sparks = self.effects.burst(star.at, _SUNNY, reach=80)
                yield from together(star.to(0.5, overshoot, angle=0, scale=1), sparks)
            case events.Lost():
                yield from self._lose(seat)
        if [*map(len, spread.hands)] == [*map(len, after.hands)]:  # the entry's last card has moved
            self._arrange_for(after)
            yield from spread.settle()

    def _deal(self, event: events.Dealt) -> Script:
        spread, order = self._spread, clockwise(event.seat, len(event.hands))
        spread.hands = [[Card(MIDDLE, face=card or None) for card in hand] for hand in event.hands]
        poses = [spread.poses(seat) for seat in range(len(order))]

        def deal(seat: int, index: int) -> Script:
            card = spread.hands[seat][index]
            face, card.face, card.scale, card.alpha = card.face, None, 0.74, 0

            def fly() -> Script:
                card.alpha = 1
                self._undealt = any(not each.alpha for hand in spread.hands for each in hand)
                if seat == event.seat:
                    yield from sound("parlour/deal")
                yield from glide(card, poses[seat][index], 0.3)
                card.face = face

            return fly()

        rounds = range(len(event.hands[event.seat]))
        cards = [deal(seat, n) for n in rounds for seat in order if n < len(event.hands[seat])]
        yield from together(*cards, stagger=0.028)
        yield from wait(0.3)

    def _take(self, event: events.Took) -> Script:
        spread, seen = self._spread, event.seat in self.sitting.eyes
        card = self._remove(event.giver, event.card, event.back)
        self._loose = [card]
        yield from sound("parlour/deal")
        yield from glide(card, Pose(BOWL.at(0.5, 0.6)), 0.3)
        face = event.card if seen else None
        if face != card.face:
            yield from card.flip(face, 0.24)
        if seen and face == ICE_CREAM:
            yield from together(sound(art("oops")), _wobble(card))
        yield from wait(0.4 if seen else 0.05)
        spread.hands[event.seat].append(card)
        spread.fanned = None
        yield from spread.settle()
        self._loose = []

    def _pair(self, event: events.Paired) -> Script:
        fruit, spread, brisk = event.fruit, self._spread, self._view.phase is Phase.DEAL
        faces, seconds = (SEASON_OF[fruit], fruit), 0.16 if brisk else 0.3
        cards = self._loose = [self._remove(event.seat, face, -1) for face in faces]
        self._known.add(fruit)
        self._actor = event.seat
        flips = [c.flip(face, seconds) for c, face in zip(cards, faces, strict=True) if not c.face]
        poses = [Pose(BOWL.at(0.5, 0.3).shifted(52 * side), 6 * side) for side in (-1, 1)]
        meeting = (glide(card, pose, seconds) for card, pose in zip(cards, poses, strict=True))
        yield from together(*meeting, *flips, spread.settle(seconds))
        if not brisk:
            self._news = f"{'Overlooked! ' * event.overlooked}{fact(fruit)}."
            yield from sound(art("oops" if event.overlooked else "pair"))
        yield from wait(0.1 if brisk else 1.3 if event.overlooked else 0.55)
        piece = Piece(cards[1].at.shifted(dy=-20), scale=1.5)
        self._falling = fruit, piece
        drop = piece.travel(heap(len(self._bowl)), seconds, arc=30, ease=ease_in)
        fading = (card.to(seconds / 2, alpha=0) for card in cards)
        yield from together(drop, piece.to(seconds, scale=1), *fading)
        yield from sound(art("plop"))
        self._bowl.append(fruit)
        self._loose, self._falling, self._news = [], None, ""

    def _mistake(self, event: events.Mistook) -> Script:
        held = {card.face: card for card in self._spread.hands[event.seat]}
        season, fruit = held[event.season], held[event.fruit]
        yield from sound(art("oops"))
        yield from together(_wobble(season), _wobble(fruit))
        self._news = f"{fact(event.fruit)}."
        yield from fruit.to(0.15, width=0, lift=_RAISE)
        self._known.add(event.fruit)
        yield from in_turn(fruit.to(0.15, width=1), wait(1.4), fruit.to(0.15, lift=0))

    def _lose(self, seat: int) -> Script:
        (card,) = self._spread.hands[seat]
        if card.face is None:
            yield from card.flip(ICE_CREAM)
        yield from sound(art("ice-cream"))
        banner = self.effects.banner(f"{self.names[seat]} has the Ice Cream!", seconds=1.6)
        yield from together(_wobble(card), banner)

    def _remove(self, seat: int, face: str, back: int) -> Card:
        """Take this card from a hand, or if the hand is hidden, the back in this place."""
        hand = self._spread.hands[seat]
        return hand.pop(next((i for i, card in enumerate(hand) if card.face == face), back))

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        spread = self._spread
        draw_blanket(canvas, self._bowl, self._falling)
        canvas.still((self, "plates", self._actor), partial(self._draw_plates, canvas))
        stars = tuple((star.at, star.angle, star.scale) for star in self._stars.values())
        canvas.still((self, "stars", stars), partial(self._draw_stars, canvas))
        if self._undealt:
            for layer in range(5):
                Card(MIDDLE.shifted(4 - layer, 8 - 2 * layer), scale=0.74).show(canvas, LABELLED)
        known = frozenset(self._known)
        for seat, hand in enumerate(spread.hands):
            if seat == spread.fanned and controls.moves:
                self._offer_fan(canvas, controls, hand)
            elif seat == spread.open and controls.moves:
                self._draw_open_hand(canvas, controls, hand)
            else:
                looks = tuple(tuple(vars(card).values()) for card in hand)
                key = self, seat, seat == spread.open, looks, known, len(self._loose)
                canvas.still(key, partial(self._draw_hand, canvas, controls, seat))
        holders = spread.open, spread.fanned, bool(self._loose), *map(bool, spread.hands)
        canvas.still((self, "labels", self._actor, holders), partial(self._draw_labels, canvas))
        for card in self._loose:
            self._draw_card(canvas, card)
        if self._news:
            _draw_note(canvas, BOWL.at(0.5, 0.94), self._news, 19)
        if DONE in controls.moves:
            more = self._view.phase is Phase.SORT
            controls.button("No more pairs" if more else "No pair", DONE)

    def _draw_plates(self, canvas: Canvas) -> None:
        for seat, at in self._spread.plates.items():
            draw_plate(canvas, at, self.inks[seat], lit=seat == self._actor)

    def _draw_stars(self, canvas: Canvas) -> None:
        for star in self._stars.values():
            star.draw(canvas, art("star"), 78)
            if star.scale == 1:  # a star is also somebody's emblem, so this one says what it means
                _draw_note(canvas, star.at.shifted(46, -26), "Safe", 14)

    def _draw_hand(self, canvas: Canvas, controls: Controls, seat: int) -> None:
        if seat == self._spread.open:
            self._draw_open_hand(canvas, controls, self._spread.hands[seat])
        else:
            for card in self._spread.hands[seat]:
                self._draw_card(canvas, card)

    def _draw_card(self, canvas: Canvas, card: Card, lift: float = 0) -> None:
        labelled = not self.rules.quiz or card.face in self._known
        raised = replace(card, lift=lift) if lift else card
        raised.show(canvas, LABELLED if labelled else UNLABELLED)

    def _offer_fan(self, canvas: Canvas, controls: Controls, hand: list[Card]) -> None:
        pointed = None
        for back, card in enumerate(hand):
            if controls.offer(pick(back), _box(card), ring=None, default=back == len(hand) // 2):
                pointed = card
            else:
                self._draw_card(canvas, card)
        if pointed:
            _draw_halo(canvas, pointed, _RAISE, COCOA)
            self._draw_card(canvas, pointed, _RAISE)

    def _draw_open_hand(self, canvas: Canvas, controls: Controls, hand: list[Card]) -> None:
        """The card that is pointed at comes to the front, so that a crowded hand can be read."""
        view, quizzing = self._view, DONE in controls.moves
        piles = Counter(card.face for card in hand if not any(card is c for c in self._loose))
        tops = {card.face: card for card in hand}
        for face, card in tops.items():
            refusal = "" if quizzing else "That is your own card. Pick one from the fan."
            choose = partial(self._choose, controls, face or "")
            controls.spot(face, _box(card), choose, ring=None, refusal=refusal, aside=not quizzing)
        for card in sorted(hand, key=lambda card: card.face == controls.pointed is not None):
            face, top = card.face, card is tops[card.face] and card.face is not None
            lift = _RAISE * (top and face == self._chosen)
            if top and face in (self._chosen, controls.pointed):
                _draw_halo(canvas, card, lift, COCOA if face == controls.pointed else _SUNNY)
            self._draw_card(canvas, card, lift)
            corner = _box(card).shifted(dy=-lift)
            if top and quizzing and view.phase is Phase.CHECK and face == view.hands[view.seat][-1]:
                _draw_note(canvas, corner.at(0.2, 0.04), "New", 13)
            if top and piles[face] > 1:
                _draw_note(canvas, corner.at(0.84, 0.04), f"×{piles[face]}", 15)

    def _draw_labels(self, canvas: Canvas) -> None:
        spread = self._spread
        for seat, at in spread.plates.items():
            lit = seat == self._actor
            draw_label(canvas, at.shifted(dy=54), self.names[seat], self.inks[seat], lit=lit)
        if (viewer := spread.open) is not None:
            text, ink = (
                self.names[viewer] + "’s hand" * bool(spread.hands[viewer]),
                self.inks[viewer],
            )
            draw_label(canvas, HAND.shifted(dy=83), text, ink, lit=viewer == self._actor, room=300)
        if (owner := spread.fanned) is not None and not self._loose:
            at = MIDDLE.shifted(dy=170 if spread.open is None else 55)
            draw_label(canvas, at, f"{self.names[owner]}’s hand", self.inks[owner], room=300)

    def _choose(self, controls: Controls, card: str) -> None:
        first, self._chosen = self._chosen, card if self._chosen is None else None
        if first is not None and first != card:
            controls.play(pair(first, card) if first in SEASONS else pair(card, first))

    def suggest(self, move: str) -> Hashable:
        verb, *cards = move.split(" ")
        if verb != "pair":
            return None
        season, self._chosen = cards
        return season

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        view = self._view
        if view.phase is Phase.PICK:
            return f"Pick one of {self.names[giver(view.hands, view.seat)]}’s cards."
        if self._chosen is None:
            return "Choose a fruit and its season."
        if self._chosen in SEASONS:
            return f"Which fruit is in season in {self._chosen}?"
        if self._chosen == ICE_CREAM:
            return f"The {title(ICE_CREAM)} pairs with nothing. Put it back."
        return f"When is the {self._chosen} in season?"

    def lesson(self, ask: OpenAsk) -> Lesson:
        if self._view.phase is Phase.PICK:
            return Lesson(
                "pick",
                "A fruit and its season make a pair, and go into the bowl. "
                "Lose all your cards to be safe, and beware the Ice Cream!",
            )
        return Lesson(
            "quiz",
            "Choose two cards to try them as a pair. A wrong try costs nothing, "
            "and shows you the answer.",
        )


def _box(card: Card) -> Box:
    return card.box(WIDTH * card.scale, HEIGHT * card.scale)


def _wobble(card: Card) -> Script:
    upright = card.angle
    yield from tween(0.45, lambda t: setattr(card, "angle", upright + 8 * sin(2 * tau * t)), linear)
    card.angle = upright


def _draw_halo(canvas: Canvas, card: Card, lift: float, colour: str) -> None:
    def paint(sheet: Canvas) -> None:
        sheet.rect(sheet.box, _SUNNY, radius=15, stroke=colour, width=3)

    box = card.box(WIDTH + 14, HEIGHT + 13).shifted(-1, -1 - lift)
    canvas.compose(("salad-halo", colour), box, paint, angle=card.angle, scale=card.scale)


def _draw_note(canvas: Canvas, at: Point, text: str, size: float) -> None:
    box = Box.around(at, canvas.measure(text, size, Face.BOLD) + size * 1.2, size * 1.7)
    canvas.rect(box, COCOA, radius=size, stroke=CREAM, width=1.5)
    canvas.text(text, at, size, CREAM, face=Face.BOLD, align="centre")
