"""The rules of Paperboy.

Who is asked, and for how long, never depends on a hand. Every seat is asked for a claim in every
round, and a claim gives all the rivals one short race in which to trump it.
"""

from msgspec.structs import replace

from engine.rules.asks import Ask, Chance, Decision, Ending, Race, Timed, draw
from engine.rules.controller import Eyes, Secrecy, Standing, highest, put
from engine.rules.options import Terms
from engine.rules.piles import without
from engine.wording import counted
from games.paperboy.rules import events as ev
from games.paperboy.rules.cards import FACE_DOWN, SET_OF, TRUMP, Hand, full_deck, title, whole_set
from games.paperboy.rules.events import Event
from games.paperboy.rules.feats import feats
from games.paperboy.rules.moves import CLAIM, PASS, PLAY_TRUMP, READY, Swap, swaps
from games.paperboy.rules.state import HouseView, Phase, State, View

HAND = 4
CENTRE = 4

_SECRECY = {"auto": Secrecy.SHARED, "open": Secrecy.NONE, "private": Secrecy.OWN}

Transition = tuple[State, tuple[Event, ...]]


class Paperboy:
    score_unit = "sets"
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.players = terms.players
        self.secrecy = _SECRECY[terms.options["hands"]]
        self.round_ms = terms.number("seconds") * 1000
        self.timed = self.round_ms > 0
        self.quiet_ms = terms.number("quiet") * 1000 if self.timed else 0
        self.answer_ms = terms.number("answer") * 1000
        self.goes = terms.number("goes")
        self.copies, self.trumps = terms.number("copies"), terms.number("trumps")
        self._countdown_ms = terms.number("countdown") * 1000
        self._fresh = terms.options["deals"] == "fresh"
        self._latest_wins = terms.options["ties"] == "latest"
        self._view = HouseView if self.quiet_ms or self._latest_wins else View
        self._hidden = self.secrecy is not Secrecy.NONE

    def start(self) -> State:
        deck, nothing = full_deck(self.copies, self.trumps), ((),) * self.players
        return State(deck, nothing, nothing, nothing, owed=tuple(range(self.players)))

    def ask(self, state: State) -> Ask:
        if state.owed:
            wanted = HAND - len(state.hands[state.owed[0]])
            return draw(state.deck, min(wanted, len(state.deck)))
        if state.looking:
            return Decision(state.looking[0], (READY,), private=True)
        match state.phase:
            case Phase.DEAL if self._fresh:
                return _fresh_card(state)
            case Phase.DEAL:
                return draw(state.deck, CENTRE, verb="centre")
            case Phase.COUNTDOWN:
                return Race(((),) * self.players, state.clock, 0)
            case Phase.SWAP if self.timed:
                return Race((swaps(state.centre),) * self.players, state.clock, self.closes(state))
            case Phase.SWAP:
                return Decision(state.seat, (*swaps(state.centre), PASS))
            case Phase.CLAIM:
                whole = whole_set(state.hands[state.seat]) is not None
                return Decision(state.seat, (CLAIM, PASS) if whole else (PASS,), self._hidden)
            case Phase.ANSWER if self.timed:
                return Race(tuple(map(_trumps, state.hands)), state.clock, self.answer_ms)
            case Phase.ANSWER:
                rival = self.answering(state)
                return Decision(rival, (*_trumps(state.hands[rival]), PASS), self._hidden)
            case Phase.OVER:
                return Ending(self._leaders(state), state.round)

    def apply(self, state: State, entry: str) -> Transition:
        if state.owed:
            return self._draw(state, _cards(entry))
        if state.looking:
            return replace(state, looking=state.looking[1:]), ()
        match state.phase:
            case Phase.DEAL:
                return self._fill_centre(state, state.laying + _cards(entry))
            case Phase.CLAIM if entry == CLAIM:
                return self._show(state)
            case Phase.CLAIM:
                return self._next_claim(state), (ev.Declined(state.seat),)
            case _ if self.timed:
                return self._race(state, Timed.read(entry))
            case Phase.SWAP:
                return self._take_go(state, entry)
            case _:
                return self._answer_in_turn(state, entry)

    def view(self, state: State, eyes: Eyes) -> View:
        hands = tuple(self._as_seen(hand, seat, eyes) for seat, hand in enumerate(state.hands))
        fields = {name: getattr(state, name) for name in self._view.__struct_fields__}
        fields.update(deck=len(state.deck), hands=hands)
        return self._view(**fields)

    def shown(self, event: Event, eyes: Eyes) -> Event:
        if isinstance(event, ev.Drew):
            return ev.Drew(event.seat, self._as_seen(event.cards, event.seat, eyes))
        return event

    def reveals(self, event: Event) -> bool:
        # If a refusal could be undone only by a seat that had a choice, undo would betray it.
        telling = isinstance(event, ev.Swapped | ev.Claimed | ev.Trumped | ev.Declined)
        return self._hidden and telling

    def open_moves(self, view: View, seat: int) -> tuple[str, ...]:
        return (READY,) if view.looking else (PASS,)

    def objection(self, view: View, seat: int, move: str) -> str:
        swap = Swap.read(move)
        if view.looking:
            return "Look at your new cards, and say when you are ready."
        if view.phase is Phase.CLAIM:
            if move == CLAIM:
                return "A set is all four different cards with one sign."
            return "The swapping is over. Show a set, or pass."
        if view.phase is Phase.ANSWER:
            if move != PLAY_TRUMP:
                return "A set has been shown. Trump it, or let it stand."
            return "Only a rival can trump a set." if seat == view.seat else "You hold no trump."
        if view.phase is not Phase.SWAP:
            return "Wait until the dealer says go."
        if move == CLAIM:
            return "Sets are shown when the swapping is over."
        if move == PLAY_TRUMP:
            return "A trump is played when a rival shows a set."
        if swap and (swap.card in SET_OF or swap.card == TRUMP):
            return f"The {title(swap.card)} is no longer there."
        return "Take a centre card for one of your own."

    def turn_number(self, state: State) -> int:
        return state.round + (state.phase is Phase.DEAL and not (state.owed or state.looking))

    def standings(self, view: View) -> tuple[Standing, ...]:
        each = tuple(Standing(sets, counted(sets, "set")) for sets in map(len, view.won))
        if (seat := self._tie_breaker(view)) is None:
            return each
        return put(each, seat, Standing(each[seat].score + 0.5, f"{each[seat].text}, scored last"))

    def charted(self, view: View) -> tuple[int, ...]:
        return tuple(map(len, view.won))

    def _tie_breaker(self, now: State | View) -> int | None:
        """Of several seats with the most sets, the one that wins for having scored last."""
        level = highest(map(len, now.won))
        if not (self._latest_wins and len(level) > 1 and isinstance(now, State | HouseView)):
            return None
        return next((seat for seat in reversed(now.scorers) if seat in level), None)

    def closes(self, now: State | View) -> int:
        """When the swapping ends, unless another swap puts that off."""
        if self.quiet_ms and isinstance(now, State | HouseView):
            return min(self.round_ms, now.stirred + self.quiet_ms)
        return self.round_ms

    def first_seat(self, round_number: int) -> int:
        """Who is first to claim, and to swap when there is no clock. Rounds count from 1."""
        return (round_number - 1) % self.players

    def answering(self, now: State | View) -> int:
        """The rival whose turn it is to answer a claim, when there is no clock."""
        return (now.seat + 1 + now.passes) % self.players

    def _leaders(self, state: State) -> tuple[int, ...]:
        seat = self._tie_breaker(state)
        return highest(map(len, state.won)) if seat is None else (seat,)

    def _as_seen(self, cards: Hand, seat: int, eyes: Eyes) -> Hand:
        return _face_down(cards) if self._hidden and seat not in eyes else cards

    def _draw(self, state: State, cards: Hand) -> Transition:
        """A hand that cannot be refilled stays short."""
        seat, deck = state.owed[0], without(state.deck, cards)
        state = replace(
            state,
            deck=deck,
            hands=put(state.hands, seat, state.hands[seat] + cards),
            noticed=put(state.noticed, seat, state.noticed[seat] + _face_down(cards)),
            owed=state.owed[1:] if deck else (),
            looking=(*state.looking, seat) if self.secrecy is Secrecy.OWN else (),
        )
        return _end_if_deck_is_out(state), (ev.Drew(seat, cards),)

    def _fill_centre(self, state: State, cards: Hand) -> Transition:
        if len(cards) < CENTRE:
            return replace(state, laying=cards), ()
        number = state.round + 1
        state = replace(
            state,
            deck=without(state.deck, cards),
            centre=cards,
            phase=Phase.COUNTDOWN if self.timed else Phase.SWAP,
            round=number,
            seat=self.first_seat(number),
            clock=-self._countdown_ms if self.timed else 0,
            stirred=0,
            laying=(),
        )
        return state, (ev.Laid(number, cards),)

    def _race(self, state: State, entry: Timed) -> Transition:
        state = replace(state, clock=entry.ms)
        if entry.seat is not None:
            swap = Swap.read(entry.move)
            return _swap(state, entry.seat, swap) if swap else self._trump(state, entry.seat)
        if state.phase is Phase.COUNTDOWN and entry.ms == 0:
            return replace(state, phase=Phase.SWAP), (ev.Went(),)
        if state.phase is Phase.SWAP and entry.ms == self.closes(state):
            return self._trash_centre(state, ())
        if state.phase is Phase.ANSWER and entry.ms == self.answer_ms:
            return self._score(state, ())
        return state, ()

    def _take_go(self, state: State, move: str) -> Transition:
        """Swap or pass in turn, until all pass or each has had every go."""
        seat, swap = state.seat, Swap.read(move)
        state, events = _swap(state, seat, swap) if swap else (state, (ev.Passed(seat),))
        goes, passes = state.goes + 1, 0 if swap else state.passes + 1
        if passes == self.players or goes == self.goes * self.players:
            return self._trash_centre(state, events)
        return replace(state, seat=(seat + 1) % self.players, goes=goes, passes=passes), events

    def _trash_centre(self, state: State, events: tuple[Event, ...]) -> Transition:
        cleared = replace(
            state,
            centre=(),
            trash=state.trash + state.centre,
            unwanted=state.unwanted[-CENTRE:] + state.centre,
            phase=Phase.CLAIM,
            seat=self.first_seat(state.round),
            clock=0,
            goes=0,
            passes=0,
        )
        return cleared, (*events, ev.Trashed(state.centre))

    def _show(self, state: State) -> Transition:
        seat, cards = state.seat, state.hands[state.seat]
        state = replace(
            state,
            hands=put(state.hands, seat, ()),
            noticed=put(state.noticed, seat, ()),
            shown=cards,
            phase=Phase.ANSWER,
        )
        events = (ev.Claimed(seat, SET_OF[cards[0]], cards),)
        all_gone = self.quiet_ms > 0 and state.trash.count(TRUMP) == self.trumps
        return self._score(state, events) if all_gone or not self.trumps else (state, events)

    def _answer_in_turn(self, state: State, move: str) -> Transition:
        rival = self.answering(state)
        if move == PLAY_TRUMP:
            return self._trump(state, rival)
        if state.passes + 1 == self.players - 1:
            return self._score(state, (ev.Declined(rival),))
        return replace(state, passes=state.passes + 1), (ev.Declined(rival),)

    def _score(self, state: State, events: tuple[Event, ...]) -> Transition:
        seat, number = state.seat, SET_OF[state.shown[0]]
        won = put(state.won, seat, (*state.won[seat], number))
        state = replace(state, won=won, scorers=(*state.scorers, seat), owed=(seat,))
        return self._next_claim(state), (*events, ev.Scored(seat, number))

    def _trump(self, state: State, rival: int) -> Transition:
        """The set and the trump are trashed. The rival draws one card, then the claimer four."""
        claimer, hand, noticed = state.seat, state.hands[rival], state.noticed[rival]
        # Of two trumps, playing the one that the room saw taken keeps the other a secret.
        place = noticed.index(TRUMP) if TRUMP in noticed else hand.index(TRUMP)
        state = replace(
            state,
            hands=put(state.hands, rival, hand[:place] + hand[place + 1 :]),
            noticed=put(state.noticed, rival, noticed[:place] + noticed[place + 1 :]),
            trash=(*state.trash, *state.shown, TRUMP),
            owed=(rival, claimer),
        )
        return self._next_claim(state), (ev.Trumped(rival, place, claimer),)

    def _next_claim(self, state: State) -> State:
        """Claims go once round the table. Then the next round is dealt, if it can be."""
        seat = (state.seat + 1) % self.players
        phase = Phase.DEAL if seat == self.first_seat(state.round) else Phase.CLAIM
        owed = state.owed if state.deck else ()
        state = replace(state, shown=(), phase=phase, seat=seat, clock=0, passes=0, owed=owed)
        return _end_if_deck_is_out(state)


def refusal(terms: Terms) -> str:
    cards = len(full_deck(terms.number("copies"), terms.number("trumps")))
    needed = HAND * terms.players + CENTRE
    if cards < needed:
        return f"The first deal takes {needed} cards, and the deck has {cards}. Add more copies."
    return ""


def advice(terms: Terms) -> str:
    quiet = terms.number("quiet")
    if quiet and quiet >= terms.number("seconds"):
        return "Seconds of quiet matter only if a round has more seconds than that."
    return ""


def _fresh_card(state: State) -> Chance:
    """One card at a time, since each rules out its like. It depends on no hand."""
    left = without(state.deck, state.laying)
    different = tuple(card for card in left if card not in state.laying)
    fresh = tuple(card for card in different if card not in state.unwanted)
    return draw(fresh or different or left, verb="centre")


def _swap(state: State, seat: int, swap: Swap) -> Transition:
    given = state.hands[seat][swap.place]
    state = replace(
        state,
        centre=put(state.centre, swap.spot, given),
        stirred=state.clock,
        hands=put(state.hands, seat, put(state.hands[seat], swap.place, swap.card)),
        noticed=put(state.noticed, seat, put(state.noticed[seat], swap.place, swap.card)),
    )
    return state, (ev.Swapped(seat, swap.spot, swap.place, swap.card, given),)


def _end_if_deck_is_out(state: State) -> State:
    if state.phase is Phase.DEAL and not state.owed and len(state.deck) < CENTRE:
        return replace(state, phase=Phase.OVER, looking=())
    return state


def _trumps(hand: Hand) -> tuple[str, ...]:
    return (PLAY_TRUMP,) if TRUMP in hand else ()


def _cards(entry: str) -> Hand:
    return tuple(entry.split(" ")[1:])


def _face_down(cards: Hand) -> Hand:
    return (FACE_DOWN,) * len(cards)
