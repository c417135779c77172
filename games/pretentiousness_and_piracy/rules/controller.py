"""The rules of Pretentiousness and Piracy.

Moves are `suitor darcy`, `go 5` for that many spaces, `buy`, `pass`, `sell 5` for a gem on the
fifth space of the loop, `stay`, `leave`, and `wait` for a missed turn.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.boards.board import Board, Space
from engine.errors import BadRequest
from engine.rules.asks import Ask, Decision, Ending, pips, roll
from engine.rules.controller import OpenBook, Scale, Standing, clockwise
from engine.rules.options import Terms
from engine.wording import counted, listed
from games.pretentiousness_and_piracy.rules import events as ev
from games.pretentiousness_and_piracy.rules.events import Cause, Event, Source, dollars
from games.pretentiousness_and_piracy.rules.feats import feats
from games.pretentiousness_and_piracy.rules.layout import Layout, Plot, Site, spaces_of_loop
from games.pretentiousness_and_piracy.rules.names import Names
from games.pretentiousness_and_piracy.rules.state import Phase, State, Suitor

Events = list[Event]
"""The events of one entry, which each rule adds to as it is applied."""


def sell(step: int) -> str:
    return f"sell {step + 1}"


def go(steps: int) -> str:
    return f"go {steps}"


def distances(dice: tuple[int, ...]) -> list[int]:
    """How far whoever steers may go: by any one die, or by the total."""
    return sorted({*dice, sum(dice)})


class Pretentiousness(OpenBook[State, Event]):
    score_unit = "hearts"
    chart_scale = Scale("Hearts, with wealth counted")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.layout: Layout = terms.layout
        self.plots: tuple[Plot, ...] = self.layout.plots
        self.players = terms.players
        self.wedding_day = terms.number("wedding-day")
        self.pirate_every = terms.number("pirate-every")
        self.safe_homes = terms.switch("safe-homes")
        self.safe_cottages = terms.switch("safe-cottages")
        self.steering = terms.options["carriage"] == "choice"
        self.underdog_steers = terms.options["helm"] == "underdog"
        self.new_estate = terms.number("new-estate")
        self.dice = terms.number("dice")
        self.home_gems = terms.number("home-gems")
        self.equal_turns = terms.switch("equal-turns")
        self.affection = terms.number("affection")
        self.charm = terms.number("charm")
        self.names = Names(terms)
        self.homes = {plot.suitor: step for step, plot in enumerate(self.plots) if plot.suitor}
        self._estates = [step for step, plot in enumerate(self.plots) if plot.room]
        self._prime = [step for step, plot in enumerate(self.plots) if plot.prime]
        if self.players > len(self.homes):
            raise BadRequest(
                f"This map has homes for {len(self.homes)} suitors, not {self.players}. "
                'Seat fewer players, or add a "home" to its loop.'
            )

    def start(self) -> State:
        return State((), ((),) * len(self.plots), self.layout.pirate)

    def ask(self, state: State) -> Ask:
        match state.phase:
            case Phase.ROLL:
                return roll(self.dice, by=state.seat)
            case Phase.STEER | Phase.HELM:
                return Decision(state.seat, tuple(map(go, distances(state.dice))))
            case Phase.BUY:
                return Decision(state.seat, ("buy", "pass"))
            case Phase.CALL:
                return Decision(state.seat, ("stay", "leave"))
            case Phase.WAIT:
                return Decision(state.seat, ("wait",))
            case Phase.SELL:
                return Decision(state.seat, tuple(map(sell, self.cheapest(state, state.seat))))
            case Phase.PIRATE:
                return roll(self.dice)
            case Phase.DICING:
                return roll(len(state.dicing))
            case Phase.CHOOSE:
                return Decision(state.seat, tuple(f"suitor {s}" for s in self.free_suitors(state)))
            case Phase.OVER:
                return Ending(self.winners(state), state.turns)

    def apply(self, state: State, entry: str) -> tuple[State, tuple[Event, ...]]:
        events: Events = []
        match state.phase:
            case Phase.CHOOSE:
                state = self._choose(state, entry.removeprefix("suitor "), events)
            case Phase.ROLL:
                state = self._roll(state, pips(entry), events)
            case Phase.STEER:
                state = self._travel(state, int(entry.removeprefix("go ")), events)
            case Phase.SELL:
                state = self._sell(state, int(entry.removeprefix("sell ")) - 1, events)
            case Phase.BUY if entry == "buy":
                state = self._build(state, events)
            case Phase.CALL if entry == "stay":
                events.append(ev.Stayed(state.seat))
                state = self._end_turn(state.with_suitor(state.seat, staying=True), events)
            case Phase.WAIT:
                state = self._woo(replace(state, turns=state.turns + 1), events)
            case Phase.PIRATE:
                state = self._set_sail(state, pips(entry), events)
            case Phase.HELM:
                state = self._raid(state, int(entry.removeprefix("go ")), events)
            case Phase.DICING:
                state = self._dice_for_gem(state, pips(entry), events)
            case _:
                state = self._end_turn(state, events)
        return state, tuple(events)

    def objection(self, view: State, seat: int, move: str) -> str:
        match view.phase:
            case Phase.CHOOSE if (suitor := move.removeprefix("suitor ")) in self.homes:
                return f"{ev.TITLES[suitor]} is spoken for. Choose another suitor."
            case Phase.CHOOSE:
                return "Choose one of the suitors who have a home on this board."
            case Phase.STEER | Phase.HELM:
                ways = listed(map(str, distances(view.dice)), "or")
                return f"The dice do not lead there. Go {ways} spaces."
            case Phase.SELL if move in map(sell, view.holdings(seat)):
                return "The cheapest gems must be sold first."
            case Phase.SELL:
                return "Choose a space that holds one of your own gems."
            case Phase.BUY:
                return "A gem can be bought only where you stand. Buy one here, or pass."
            case Phase.CALL:
                return "Your hosts await an answer: stay, or leave."
        return "A guest who stays must miss this turn."

    def turn_number(self, state: State) -> int:
        return state.turns + (state.phase in (Phase.ROLL, Phase.WAIT))

    def seats_out(self, state: State) -> list[int]:
        return [seat for seat, suitor in enumerate(state.suitors) if suitor.out]

    def charted(self, view: State) -> list[int]:
        chosen = len(view.suitors)
        return [self.points(view, seat) if seat < chosen else 0 for seat in range(self.players)]

    def itemised(self, view: State, events: Sequence[Event]) -> dict[str, list[int]]:
        won = [0 if suitor.out else suitor.hearts for suitor in view.suitors]
        won += [0] * (self.players - len(won))
        bought = [points - hearts for points, hearts in zip(self.charted(view), won, strict=True)]
        return {"Courtship": won, "Wealth": bought}

    def standings(self, view: State) -> tuple[Standing, ...]:
        return tuple(self._standing(view, seat) for seat in range(self.players))

    # What follows from a position

    def free_suitors(self, state: State) -> list[str]:
        """The default comes first: the next home, or for two players the opposite one."""
        taken, size = [suitor.home for suitor in state.suitors], len(self.plots)
        free = [suitor for suitor, home in self.homes.items() if home not in taken]
        if self.players == 2 and taken:
            free.sort(key=lambda suitor: abs((self.homes[suitor] - taken[0]) % size - size / 2))
        return free

    def rents(self, state: State, seat: int, step: int) -> list[tuple[int, int]]:
        """Each rival with gems on this space, clockwise from the visitor, and what he is owed."""
        owners, rent = state.gems[step], self.plots[step].rent
        rivals = clockwise(seat, self.players)[1:] if owners else ()
        return [(rival, rent * owners.count(rival)) for rival in rivals if rival in owners]

    def cheapest(self, state: State, seat: int) -> list[int]:
        """The spaces on which this seat's least valuable gems lie."""
        steps = sorted(set(state.holdings(seat)))
        least = min((self.plots[step].value for step in steps), default=0)
        return [step for step in steps if self.plots[step].value == least]

    def vacant(self, state: State) -> list[int]:
        return [step for step in self._estates if not state.gems[step]]

    def is_neighbour(self, state: State, seat: int) -> bool:
        """Whether this seat has a gem on a prime lot."""
        return any(seat in state.gems[step] for step in self._prime)

    def hearts_for_visit(self, state: State) -> int:
        return self.affection * (self.charm if state.mover.charmed else 1)

    def is_safe(self, state: State, step: int) -> bool:
        return self.safe_homes and any(s.home == step and not s.out for s in state.suitors)

    def would_burn(self, state: State, step: int) -> bool:
        return len(state.gems[step]) > self.safe_cottages and not self.is_safe(state, step)

    def victims(self, state: State, step: int) -> list[int]:
        """Those whom the pirate would rob there. Whoever steers him is not among them."""
        seats = (seat for seat in state.in_play if state.suitors[seat].at == step)
        return [seat for seat in seats if not (self.underdog_steers and seat == state.seat)]

    def loot(self, state: State, seat: int) -> int:
        return min(self.layout.loot, state.suitors[seat].cash)

    def underdog(self, state: State) -> int:
        """The seat with the least fortune, and of several the one that plays latest."""
        return min(reversed(state.in_play), key=lambda seat: self.fortune(state, seat))

    def salary(self, state: State, steps: int) -> int | None:
        """What the mover draws in going so far, or None if he does not reach his home."""
        mover, size = state.mover, len(self.plots)
        laps = ((mover.at - mover.home) % size + steps) // size
        pays = self.plots[mover.home].pays
        return laps * pays * state.gems_at_home(state.seat) if laps else None

    def prize(self, state: State, step: int) -> int:
        """The hearts that a gem bought there wins at once."""
        return 0 if state.gems[step] else self.new_estate

    def built(self, state: State) -> State:
        """The county once the mover has bought a gem where he stands."""
        seat, mover = state.seat, state.mover
        cash = mover.cash - self.plots[mover.at].price
        hearts = mover.hearts + self.prize(state, mover.at)
        return state.with_gem(seat, mover.at).with_suitor(seat, cash=cash, hearts=hearts)

    def estate_value(self, state: State, seat: int) -> int:
        return sum(self.plots[step].value for step in state.holdings(seat))

    def fortune(self, state: State, seat: int) -> int:
        """Hearts, cash and gems, all in dollars.

        Divided by the price of a heart it gives the final points and the cash left over, so
        the greatest fortune wins, tie-break included.
        """
        suitor = state.suitors[seat]
        return (
            suitor.hearts * self.layout.heart_price + suitor.cash + self.estate_value(state, seat)
        )

    def points(self, state: State, seat: int) -> int:
        """The hearts that this seat would have after the reckoning."""
        return (
            0 if state.suitors[seat].out else self.fortune(state, seat) // self.layout.heart_price
        )

    def winners(self, state: State) -> tuple[int, ...]:
        fortunes = {seat: self.fortune(state, seat) for seat in state.in_play}
        return tuple(seat for seat in fortunes if fortunes[seat] == max(fortunes.values()))

    def plays_on(self, state: State) -> bool:
        """Whether others would still have a turn if the mover filled the county."""
        return self.equal_turns and state.seat < state.in_play[-1]

    def is_last_round(self, state: State) -> bool:
        return state.round == self.wedding_day or not self.vacant(state)

    def next_raid(self, state: State) -> int | None:
        """The round after which the pirate next moves, unless the wedding comes first."""
        due = state.round + -state.round % self.pirate_every
        return None if 0 < self.wedding_day <= due or not self.vacant(state) else due

    def _standing(self, state: State, seat: int) -> Standing:
        if seat >= len(state.suitors):
            return Standing(0, "No suitor yet")
        if state.suitors[seat].out:
            return Standing(0, "Ruined")
        fortune, price = self.fortune(state, seat), self.layout.heart_price
        (points, change), won = divmod(fortune, price), state.suitors[seat].hearts
        if state.reckoned:
            text = f"{counted(points, 'heart')}, {dollars(change)} left"
        else:
            text = counted(won, "heart") + f" + {points - won} for wealth" * (points > won)
        return Standing(fortune / price, text)

    # A turn

    def _choose(self, state: State, name: str, events: Events) -> State:
        seat, home = state.seat, self.homes[name]
        events.append(ev.Chose(seat, name, home))
        suitors = (*state.suitors, Suitor(home, home, self.layout.purse))
        for _ in range(self.home_gems):
            state = state.with_gem(seat, home)
        state = replace(state, suitors=suitors, seat=seat + 1)
        return state if state.seat < self.players else self._begin_turn(state, 0)

    def _begin_turn(self, state: State, seat: int) -> State:
        return replace(
            state, seat=seat, phase=Phase.WAIT if state.suitors[seat].staying else Phase.ROLL
        )

    def _roll(self, state: State, dice: tuple[int, ...], events: Events) -> State:
        events.append(ev.Rolled(state.seat, dice))
        state = replace(state, dice=dice, turns=state.turns + 1)
        if self.steering:
            return replace(state, phase=Phase.STEER)
        return self._travel(state, sum(dice), events)

    def _travel(self, state: State, steps: int, events: Events) -> State:
        """Move, draw the salary, meet the pirate, and go on to the rent."""
        seat, mover, salary = state.seat, state.mover, self.salary(state, steps)
        events.append(ev.Travelled(seat, mover.at, steps))
        state = state.with_suitor(seat, at=(mover.at + steps) % len(self.plots))
        if salary is not None:
            state = self._earn(state, salary, Source.SALARY, mover.home, events)
        if state.mover.at == state.pirate:
            state = self._rob(state, seat, events)
        return self._pay_rent(state, events)

    def _earn(self, state: State, amount: int, source: Source, step: int, events: Events) -> State:
        events.append(ev.Earned(state.seat, amount, source, step))
        return state.with_cash(state.seat, amount)

    def _pay_rent(self, state: State, events: Events) -> State:
        """Sell gems until the rent can be paid. With none left, rivals get what there is."""
        seat = state.seat
        rents = self.rents(state, seat, state.mover.at)
        if sum(rent for _, rent in rents) > state.mover.cash and state.holdings(seat):
            return replace(state, phase=Phase.SELL)
        for landlord, rent in rents:
            if paid := min(rent, state.mover.cash):
                events.append(ev.PaidRent(seat, landlord, paid))
                state = state.with_cash(seat, -paid).with_cash(landlord, paid)
        return self._visit(state, events)

    def _sell(self, state: State, step: int, events: Events) -> State:
        seat, value = state.seat, self.plots[step].value
        events.append(ev.Sold(seat, step, value))
        return self._pay_rent(state.without_gem(seat, step).with_cash(seat, value), events)

    def _visit(self, state: State, events: Events) -> State:
        seat, mover = state.seat, state.mover
        plot = self.plots[mover.at]
        match plot.site:
            case Site.HOME | Site.LOT if len(state.gems[mover.at]) < plot.room:
                if mover.cash >= plot.price:
                    return replace(state, phase=Phase.BUY)
                events.append(ev.Unaffordable(seat, plot.price))
            case Site.CATHERINE:
                state = self._earn(state, plot.pays, Source.GIFT, mover.at, events)
            case Site.MONEY:
                bonus = plot.pays * state.gems_at_home(seat)
                state = self._earn(state, bonus, Source.BONUS, mover.at, events)
            case Site.HEART if not mover.charmed:
                events.append(ev.Charmed(seat) if self.charm == 2 else ev.Dazzled(seat, self.charm))
                state = state.with_suitor(seat, charmed=True)
            case Site.BENNETS if self.is_neighbour(state, seat):
                return self._woo(state, events)
            case Site.BENNETS if mover.cash or state.holdings(seat):  # or else he is ruined
                return replace(state, phase=Phase.CALL)
        return self._end_turn(state, events)

    def _build(self, state: State, events: Events) -> State:
        seat, step = state.seat, state.mover.at
        events.append(ev.Built(seat, step, self.plots[step].price))
        if hearts := self.prize(state, step):
            events.append(ev.Admired(seat, hearts))
        return self._end_turn(self.built(state), events)

    def _woo(self, state: State, events: Events) -> State:
        seat, mover = state.seat, state.mover
        won = self.hearts_for_visit(state)
        events.append(ev.Wooed(seat, won, mover.staying))
        state = state.with_suitor(seat, hearts=mover.hearts + won, charmed=False, staying=False)
        return self._end_turn(state, events)

    def _end_turn(self, state: State, events: Events) -> State:
        state = self._dismiss_the_ruined(state, events)
        if state.phase is Phase.OVER:
            return state
        if not self.vacant(state) and not self.plays_on(state):
            return self._reckon(state, Cause.FULL, events)
        for seat in state.in_play:
            if seat > state.seat:
                return self._begin_turn(state, seat)
        if state.round == self.wedding_day:
            return self._reckon(state, Cause.WEDDING, events)
        if state.round % self.pirate_every == 0:
            return replace(state, phase=Phase.PIRATE)
        return self._begin_round(state)

    def _begin_round(self, state: State) -> State:
        return self._begin_turn(replace(state, round=state.round + 1), state.in_play[0])

    # The pirate

    def _set_sail(self, state: State, dice: tuple[int, ...], events: Events) -> State:
        events.append(ev.Rolled(None, dice))
        state = replace(state, dice=dice)
        if not self.underdog_steers:
            return self._raid(state, sum(dice), events)
        events.append(ev.TookHelm(seat := self.underdog(state)))
        return replace(state, phase=Phase.HELM, seat=seat)

    def _raid(self, state: State, steps: int, events: Events) -> State:
        events.append(ev.Travelled(None, state.pirate, steps))
        step = (state.pirate + steps) % len(self.plots)
        state, victims = replace(state, pirate=step), self.victims(state, step)
        haul = sum(self.loot(state, seat) for seat in victims)
        for seat in victims:
            state = self._rob(state, seat, events)
        if haul and self.underdog_steers:
            state = self._earn(state, haul, Source.LOOT, step, events)
        owners = tuple(sorted(set(state.gems[step])))
        if owners and self.is_safe(state, step):
            events.append(ev.Spared(step))
        return self._burn(state, owners if self.would_burn(state, step) else (), events)

    def _rob(self, state: State, seat: int, events: Events) -> State:
        loot = self.loot(state, seat)
        events.append(ev.Robbed(seat, loot))
        return state.with_cash(seat, -loot)

    def _dice_for_gem(self, state: State, dice: tuple[int, ...], events: Events) -> State:
        events.append(ev.Diced(state.dicing, dice))
        rolls = zip(state.dicing, dice, strict=True)
        return self._burn(state, tuple(seat for seat, die in rolls if die == min(dice)), events)

    def _burn(self, state: State, owners: tuple[int, ...], events: Events) -> State:
        """Destroy a gem of one of these owners, once the dice have left only one."""
        if len(owners) > 1:
            return replace(state, phase=Phase.DICING, dicing=owners)
        if owners:
            events.append(ev.Burned(owners[0], state.pirate))
            state = replace(state.without_gem(owners[0], state.pirate), dicing=())
        state = self._dismiss_the_ruined(state, events)
        return state if state.phase is Phase.OVER else self._begin_round(state)

    # The end

    def _dismiss_the_ruined(self, state: State, events: Events) -> State:
        for seat, suitor in enumerate(state.suitors):
            if not (suitor.cash or suitor.out or state.holdings(seat)):
                events.append(ev.Ruined(seat))
                state = state.with_suitor(seat, out=True, staying=False, charmed=False)
        if len(left := state.in_play) > 1:
            return state
        cause = Cause.ALONE if left else Cause.RUIN
        events.append(ev.Ended(cause))
        return replace(state, phase=Phase.OVER, cause=cause)

    def _reckon(self, state: State, cause: Cause, events: Events) -> State:
        """Tell how gems become cash and cash hearts. The state keeps the county as it stood."""
        events.append(ev.Ended(cause))
        values = {seat: self.estate_value(state, seat) for seat in state.in_play}
        for seat, value in values.items():
            events.append(ev.CashedIn(seat, len(state.holdings(seat)), value))
        for seat, value in values.items():
            cash = state.suitors[seat].cash + value
            events.append(ev.Converted(seat, *divmod(cash, self.layout.heart_price)))
        return replace(state, phase=Phase.OVER, cause=cause)


def visits(rules: Pretentiousness, board: Board, event: Event) -> list[Space]:
    if not isinstance(event, ev.Travelled) or event.seat is None:
        return []
    return [spaces_of_loop(board)[(event.start + event.steps) % len(rules.plots)]]


def refusal(terms: Terms) -> str:
    gems = terms.number("home-gems")
    room: int = min(plot.room for plot in terms.layout.plots if plot.suitor)
    if gems > room:
        return f"A home on this board has room for {counted(room, 'gem')}. Start with fewer."
    return ""


def advice(terms: Terms) -> str:
    busy = terms.number("pirate-every") < 6 and not terms.switch("safe-cottages")
    if busy and terms.number("wedding-day") == 0:
        return (
            "A busy pirate keeps the county from filling. With no wedding day, expect a long game."
        )
    return ""
