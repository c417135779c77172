"""Where the cards and the fruit are at this instant, and how each event moves them."""

from dataclasses import replace
from functools import partial
from math import sin, tau

from engine.draw import motion
from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.effects import Effects
from engine.draw.motion import Script, hold, in_turn, sound, together, wait
from engine.draw.piece import Piece
from engine.rules.controller import clockwise
from engine.table.table import Sitting
from engine.wording import counted
from games.season_salad.rules import events
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, fact
from games.season_salad.rules.controller import SeasonSalad
from games.season_salad.rules.scoring import points_for
from games.season_salad.rules.state import Phase, View, giver
from games.season_salad.table.board import BOWL, heap
from games.season_salad.table.cards import LABELLED, UNLABELLED
from games.season_salad.table.places import MIDDLE, Places, Pose
from games.season_salad.table.style import BERRY, CREAM, LEAF, RAISE, SUNNY, art

_QUIZZING = (Phase.SORT, Phase.CHECK)


class Animation:
    def __init__(self, sitting: Sitting[SeasonSalad], effects: Effects) -> None:
        self._sitting, self._effects = sitting, effects
        people = frozenset(seat for seat, player in enumerate(sitting.players) if player.person)
        self._in_company = len(people) > 1
        self._viewer = min(sitting.eyes) if len(sitting.eyes) == 1 else None
        host = self._viewer if people == sitting.eyes else None
        self.places = Places(len(self._sitting.names), host, self._sitting.rules.quiz)

    def rest(self, view: View) -> None:
        self._view, places = view, self.places
        places.hands = [[Card(MIDDLE, face=card or None) for card in hand] for hand in view.hands]
        self._arrange_for(view)
        places.place()
        if view.phase is Phase.TAKE and places.fanned is not None:
            places.hands[places.fanned][view.back].lift = RAISE
        self.undealt = view.phase in (Phase.FIRST, Phase.DEAL)
        safe = [] if self.undealt else [s for s, hand in enumerate(view.hands) if not hand]
        self.rosettes = {seat: Piece(places.home(seat)) for seat in safe}
        self.bowl = list(view.bowl)
        self.known = {fruit for taught in view.taught for fruit in taught}
        self.falling: tuple[str, Piece] | None = None
        self.news, self.tone = "", CREAM
        self.crossed: tuple[Card, ...] = ()  # the two cards of a wrong try

    def _arrange_for(self, view: View) -> None:
        places = self.places
        places.open = view.seat if len(self._sitting.eyes) > 1 else self._viewer
        quizzed = self._sitting.rules.quiz and view.phase in _QUIZZING
        places.sorting = quizzed and places.open == view.seat
        offered = giver(view.hands, view.seat) if view.phase in (Phase.PICK, Phase.TAKE) else None
        places.fanned = None if offered == places.open else offered
        if view.phase is Phase.OVER and places.open != view.seat:
            places.fanned = view.seat
        self.actor = None if view.phase is Phase.FIRST else view.seat

    def act(self, event: events.Event, after: View) -> Script:
        seat, places = event.seat, self.places
        match event:
            case events.Began():
                self.actor = seat
                yield from sound("parlour/shuffle")
                yield from self._effects.banner(f"{self._sitting.names[seat]} goes first")
            case events.Dealt():
                yield from self._deal(event)
            case events.Took():
                yield from self._take(event)
            case events.Paired():
                yield from together(self._pair(event), self._score(event))
            case events.Mistook(fruit=""):
                yield from sound(art("oops"))
                yield from self._score(event)
            case events.Mistook():
                yield from together(self._mistake(event), self._score(event))
            case events.Checked() if len(after.bowl) == len(self.bowl):
                yield from sound("parlour/click")
                yield from self._effects.rise("No pair", places.home(seat), CREAM)
            case events.Escaped():
                rosette = self.rosettes[seat] = Piece(places.home(seat), angle=-120, scale=0)
                yield from sound(art("safe"))
                sparks = self._effects.burst(rosette.at, SUNNY, reach=80)
                yield from together(rosette.to(0.5, motion.overshoot, angle=0, scale=1), sparks)
            case events.Lost():
                yield from self._lose(seat)
        if [*map(len, places.hands)] == [*map(len, after.hands)]:  # the entry's last card has moved
            self._arrange_for(after)
            yield from self._settle()

    def _deal(self, event: events.Dealt) -> Script:
        places, order = self.places, clockwise(event.seat, len(event.hands))
        places.hands = [[Card(MIDDLE, face=card or None) for card in hand] for hand in event.hands]
        poses = [places.poses(seat) for seat in range(len(order))]

        def deal(seat: int, index: int) -> Script:
            card = places.hands[seat][index]
            face, card.face, card.scale, card.alpha = card.face, None, 0.74, 0

            def fly() -> Script:
                card.alpha = 1
                self.undealt = any(not each.alpha for hand in places.hands for each in hand)
                if seat == event.seat:
                    yield from sound("parlour/deal")
                yield from _glide(card, poses[seat][index], 0.3)
                card.face = face

            return fly()

        rounds = range(len(event.hands[event.seat]))
        cards = [deal(seat, n) for n in rounds for seat in order if n < len(event.hands[seat])]
        yield from together(*cards, stagger=0.028)
        yield from wait(0.3)

    def _take(self, event: events.Took) -> Script:
        places, seen = self.places, event.seat in self._sitting.eyes
        card = self._remove(event.giver, event.card, event.back)
        yield from sound("parlour/deal")
        yield from _glide(card, Pose(BOWL.at(0.5, 0.6)), 0.3)
        face = event.card if seen else None
        if face != card.face:
            yield from card.flip(face, 0.24)
        if seen and face == ICE_CREAM:
            yield from together(sound(art("oops")), _wobble(card))
        yield from wait(0.4 if seen else 0.05)
        places.hands[event.seat].append(card)
        places.fanned = None
        yield from self._settle()
        self._effects.flights.clear()

    def _pair(self, event: events.Paired) -> Script:
        dealt = self._view.phase in (Phase.DEAL, Phase.SORT)
        fruit, brisk = event.fruit, dealt and not self._sitting.rules.quiz
        faces, seconds = (SEASON_OF[fruit], fruit), 0.16 if brisk else 0.3
        cards = [self._remove(event.seat, face, -1) for face in faces]
        self.known.add(fruit)
        self.actor = event.seat
        flips = [c.flip(face, seconds) for c, face in zip(cards, faces, strict=True) if not c.face]
        poses = [Pose(BOWL.at(0.5, 0.3).shifted(52 * side), 6 * side) for side in (-1, 1)]
        meeting = (_glide(card, pose, seconds) for card, pose in zip(cards, poses, strict=True))
        yield from together(*meeting, *flips, self._settle(seconds))
        if not brisk:
            self._announce(event, "Overlooked! " * event.overlooked)
            yield from sound(art("oops" if event.overlooked else "pair"))
        yield from wait(0.1 if brisk else 1.3 if event.overlooked else 0.55)
        piece = Piece(cards[1].at.shifted(dy=-20), scale=1.5)
        self.falling = fruit, piece
        drop = piece.travel(heap(len(self.bowl)), seconds, arc=30, ease=motion.ease_in)
        fading = (card.to(seconds / 2, alpha=0) for card in cards)
        yield from together(drop, piece.to(seconds, scale=1), *fading)
        yield from sound(art("plop"))
        self.bowl.append(fruit)
        self._effects.flights.clear()
        self.falling, self.news = None, ""

    def _mistake(self, event: events.Mistook) -> Script:
        held = {card.face: card for card in self.places.hands[event.seat]}
        season, fruit = held[event.season], held[event.fruit]
        self.crossed = season, fruit
        self._announce(event, "Wrong! ")
        yield from sound(art("oops"))
        yield from together(_wobble(season), _wobble(fruit))
        yield from fruit.to(0.15, width=0, lift=RAISE)
        self.known.add(event.fruit)
        yield from in_turn(fruit.to(0.15, width=1), wait(1.4), fruit.to(0.15, lift=0))

    def _announce(self, event: events.Paired | events.Mistook, verdict: str) -> None:
        rules, right = (
            self._sitting.rules,
            isinstance(event, events.Paired) and not event.overlooked,
        )
        points = points_for(event, rules.slip_cost) if rules.keeps_score else 0
        cost = f" That costs {counted(-points, 'point')}." if points < 0 else ""
        self.news, self.tone = f"{verdict}{fact(event.fruit)}.{cost}", LEAF if right else BERRY

    def _score(self, event: events.Paired | events.Mistook) -> Script:
        rules = self._sitting.rules
        if rules.keeps_score and (points := points_for(event, rules.slip_cost)):
            words, colour = f"{points:+}".replace("-", "−"), LEAF if points > 0 else BERRY
            yield from self._effects.rise(words, self.places.home(event.seat), colour)

    def _lose(self, seat: int) -> Script:
        (card,) = self.places.hands[seat]
        if card.face is None:
            yield from card.flip(ICE_CREAM)
        yield from sound(art("ice-cream"))
        banner = self._effects.banner(
            f"{self._sitting.names[seat]} has the Ice Cream!", seconds=1.6
        )
        yield from together(_wobble(card), banner)
        if self._in_company:
            self.news = f"{self._sitting.names[seat]} is left with the Ice Cream."
            self.tone = CREAM
            yield from hold()

    def _remove(self, seat: int, face: str, back: int) -> Card:
        """Lift this card out of a hand, or if the hand is hidden, the back in this place."""
        hand = self.places.hands[seat]
        card = hand.pop(next((i for i, card in enumerate(hand) if card.face == face), back))
        self._effects.flights.add(card, partial(self.draw_card, card=card))
        return card

    def _settle(self, seconds: float = 0.3) -> Script:
        """Every card slides to where it now belongs."""
        strays = [
            (c, pose) for c, pose in self.places.every_pose() if (c.at, c.angle, c.scale) != pose
        ]
        yield from together(*(_glide(card, pose, seconds) for card, pose in strays))

    def draw_card(self, canvas: Canvas, card: Card, lift: float = 0) -> None:
        labelled = not self._sitting.rules.quiz or card.face in self.known
        raised = replace(card, lift=lift) if lift else card
        raised.show(canvas, LABELLED if labelled else UNLABELLED)


def _glide(card: Card, pose: Pose, seconds: float) -> Script:
    """The card turns and grows early on: each new pose is a new sprite, and a new place is not."""
    turning = card.to(seconds * 0.6, motion.ease_out, angle=pose.angle, scale=pose.scale)
    yield from together(card.travel(pose.at, seconds), turning)
    card.at, card.angle, card.scale = pose


def _wobble(card: Card) -> Script:
    upright = card.angle
    yield from card.to(0.45, lambda t: sin(2 * tau * t), angle=upright + 8)
    card.angle = upright
