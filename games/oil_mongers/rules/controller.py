"""The rules of both Oil Mongers. Moves are `well C3`, and `lay J8 NS` with the pipe's openings."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import asdict, replace

from engine.boards.board import Board, Space
from engine.rules.asks import Ask, Decision, Ending, draw, flip
from engine.rules.controller import OpenBook, Standing, highest, put
from engine.rules.options import Terms
from engine.wording import counted
from games.oil_mongers.rules import events as ev
from games.oil_mongers.rules.feats import feats
from games.oil_mongers.rules.field import Area, Field, Network, Run, spots
from games.oil_mongers.rules.pipes import PIPES, SHAPES, TURNS, Pipe, Shape, spelled
from games.oil_mongers.rules.state import Countdown, Monger, Phase, State

Transition = tuple[State, tuple[ev.Event, ...]]

_NO_GROUND = "Nothing may be built there. Choose a cell of the open field."


def pipes_in(hand: tuple[Shape, ...]) -> tuple[Pipe, ...]:
    """Every way of turning every shape in the hand."""
    return tuple(pipe for shape in sorted(set(hand)) for pipe in TURNS[shape])


def _pipes_a_turn(terms: Terms) -> int:
    return terms.number("pipes") or (3 if terms.players == 2 else 2)


def _stock(terms: Terms) -> tuple[int, ...]:
    return tuple(terms.number(shape.plural) for shape in Shape)


def in_force(terms: Terms) -> dict[str, str]:
    return {"pipes": str(_pipes_a_turn(terms))}


def refusal(terms: Terms) -> str:
    field, stock = Field(terms.layout, terms.number("lines")), sum(_stock(terms))
    fronts = field.fronts(field.ports, (), field.ground, 0)
    if any(front & block for front in islice(fronts, stock + 1) for block in field.blocks):
        return ""
    return f"A stock of {counted(stock, 'pipe')} cannot reach any well. Put more pipes in it."


class OilMongers(OpenBook[State, ev.Event]):
    """Supreme Oil Monger, and all that Tyrannical does differently."""

    tyrannical = False
    score_unit = "wells"
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.field = Field(terms.layout, terms.number("lines"))
        self.must_join = terms.switch("must-join")
        self.scattered = terms.options["wells"] == "scattered"
        self.placements = _pipes_a_turn(terms)
        self.stock = _stock(terms)
        self.ends_when_decided = terms.options["ending"] == "decided"
        self.flips_itself = self.tyrannical and terms.switch("self-flip")
        self._kept = terms.number("kept") if self.tyrannical else 0
        self.hand_size = self.placements + self._kept
        self._short_turn = max(1, self.placements - terms.number("short-start"))
        self.last_rounds = terms.number("last-rounds")
        self._players = terms.players
        self._spots = {self.field.cell(spot).name: spot for spot in spots(self.field.ground)}
        # By bit number, because Python gives all the powers of two only 61 different hashes.
        self._names = {spot.bit_length(): name for name, spot in self._spots.items()}
        turns = [[spelled(pipe) for pipe in TURNS[shape]] for shape in Shape]
        self._moves = {  # for each cell and shape, the moves that lay it there
            bit: [[f"lay {name} {turn}" for turn in shape] for shape in turns]
            for bit, name in self._names.items()
        }

    def start(self) -> State:
        mongers = (Monger(stock=self.stock),) * self._players
        return State(mongers, self.field.ground, sum(self.field.blocks))

    def ask(self, state: State) -> Ask:
        monger = state.mover
        match state.phase:
            case Phase.LAY:
                return Decision(state.seat, self._lays(state))
            case Phase.FLIP:
                # One key before each pipe is enough: the draw's key throws the coin as well.
                return flip(by=None if state.just_drew or self.flips_itself else state.seat)
            case Phase.DRAW:
                pile = sum(((shape.word,) * monger.stock[shape] for shape in Shape), ())
                return draw(pile, self.to_draw(state), by=state.seat)
            case Phase.SINK if self.scattered:
                sites = (self._names[spot.bit_length()] for spot in spots(state.sites))
                return draw(tuple(sites), verb="well")
            case Phase.SINK:
                return Decision(state.seat, tuple(map(self.spell_well, spots(state.sites))))
            case Phase.OVER:
                return Ending(highest(monger.rank for monger in state.mongers), state.turns)

    def apply(self, state: State, entry: str) -> Transition:
        words = entry.split(" ")[1:]
        match state.phase:
            case Phase.LAY:
                return self.lay(state, self._spots[words[0]], PIPES[words[1]])
            case Phase.FLIP:
                return self._flip(state, words[0] == "heads")
            case Phase.DRAW:
                return self._draw(state, tuple(Shape[word.upper()] for word in words))
            case _:
                return self._sink(state, self._spots[words[0]])

    def objection(self, view: State, seat: int, move: str) -> str:
        match view.phase, move.split(" "):
            case Phase.SINK, ["well", name]:
                return self._against_well(view, self._spots.get(name, 0))
            case Phase.SINK, _:
                return "Choose a cell for a well."
            case _, ["lay", name, openings] if openings in PIPES:
                return self._against_pipe(view, self._spots.get(name, 0), PIPES[openings])
        return "Choose a cell for one of your pipes."

    def turn_number(self, state: State) -> int:
        return state.turns

    def seats_out(self, state: State) -> list[int]:
        return [seat for seat, monger in enumerate(state.mongers) if monger.retired]

    def charted(self, view: State) -> list[int]:
        return [monger.wells.bit_count() for monger in view.mongers]

    def standings(self, view: State) -> tuple[Standing, ...]:
        def standing(monger: Monger) -> Standing:
            wells = monger.wells.bit_count()
            if view.phase is Phase.OVER:
                remark = f" with {counted(monger.outlay, 'pipe')}" if wells else ""
            else:
                remark = ", retired" if monger.retired else ""
            return Standing(
                wells - monger.outlay / sum(self.stock) / 10, counted(wells, "well") + remark
            )

        return tuple(map(standing, view.mongers))

    def spell_well(self, spot: Area) -> str:
        return f"well {self._names[spot.bit_length()]}"

    def spell_pipe(self, spot: Area, pipe: Pipe) -> str:
        return f"lay {self._names[spot.bit_length()]} {spelled(pipe)}"

    def within_reach(self, network: Network) -> Area:
        """The cells that are near enough to a player's pipes to take another."""
        if self.must_join:
            return self.field.faced(network, network.pipes)
        return (self.field.around if self.tyrannical else self.field.beside)(network.pipes)

    def legal_cells(self, state: State) -> Area:
        """Where the mover may lay. Any shape can be turned to suit any of them."""
        network = state.mover.network
        cells = self.within_reach(network) | (
            self.field.ports if self.field.spare_lines(network) else 0
        )
        if state.heads is not None:
            cells &= self.field.grey if state.heads else ~self.field.grey
        return cells & state.empty

    def ways_needed(self, network: Network, spot: Area) -> Pipe:
        """A pipe on this legal cell has to open in at least one of these ways."""
        intake = self.field.port_ways.get(spot, 0) if self.field.spare_lines(network) else 0
        if self.must_join:
            return intake | self.field.joints(network, spot)
        return 15 if spot & self.within_reach(network) else intake

    def in_the_running(self, state: State, monger: Monger) -> bool:
        """Whether oil could still be brought to a well that this player lacks."""
        field, network, lacking = self.field, monger.network, state.wells & ~monger.wells

        def reaches(runs: Sequence[Run]) -> bool:
            fronts = field.fronts(field.open_ends(network), runs, state.empty, lacking)
            return any(front & lacking for front in fronts)

        return reaches(()) or reaches(field.dry_runs(network))  # the first is far quicker

    def sure_winner(self, state: State) -> int | None:
        """The leader, if no rival could draw level even with a clear run and perfect pipes."""
        leader = highest(monger.rank for monger in state.mongers)[0]
        rivals = (monger for seat, monger in enumerate(state.mongers) if seat != leader)
        lead = state.mongers[leader].rank
        return leader if all(self._best_rank(state, rival) < lead for rival in rivals) else None

    def _best_rank(self, state: State, monger: Monger) -> tuple[int, int]:
        """A rank that this player can never better."""
        field, network, lacking = self.field, monger.network, state.wells & ~monger.wells
        fronts = field.fronts(
            field.open_ends(network), field.dry_runs(network), state.empty, lacking
        )
        near = enumerate(islice(fronts, monger.pipes_left + 1))
        found = [pipes for pipes, front in near for _ in spots(front & lacking)]
        if not found:
            return monger.rank
        return monger.wells.bit_count() + len(found), -network.pipes.bit_count() - found[-1]

    def lay(self, state: State, spot: Area, pipe: Pipe) -> Transition:
        field, seat, before = self.field, state.seat, state.mover
        network = field.extended(before.network, spot, pipe)
        wells = field.faced(network, network.fed) & state.wells
        used = before.hand.index(SHAPES[pipe])
        monger = replace(
            before,
            network=network,
            hand=before.hand[:used] + before.hand[used + 1 :],
            latest=before.latest | spot,
            wells=wells,
            outlay=before.outlay if wells == before.wells else network.pipes.bit_count(),
        )
        line = network.intakes.bit_count() if network.intakes & spot else 0
        events: tuple[ev.Event, ...] = (
            ev.Laid(seat, field.cell(spot), pipe, line, network.fed ^ before.network.fed),
            *(ev.Tapped(seat, cell) for cell in field.cells(wells ^ before.wells)),
        )
        if before.wells != wells == state.wells:
            events += (ev.Monopolised(seat),)
        state = replace(
            state,
            mongers=put(state.mongers, seat, monger),
            empty=state.empty ^ spot,
            placements=state.placements - 1,
            heads=None,
        )
        return self._next_placement(state, events)

    def _lays(self, state: State) -> tuple[str, ...]:
        network, shapes = state.mover.network, sorted(set(state.mover.hand))
        any_way = 0 if self.must_join else self.within_reach(network)
        moves: list[str] = []
        for spot in spots(self.legal_cells(state)):
            here = self._moves[spot.bit_length()]
            if spot & any_way:
                for shape in shapes:
                    moves += here[shape]
            else:
                needed = self.ways_needed(network, spot)
                for shape in shapes:
                    turns = zip(here[shape], TURNS[shape], strict=True)
                    moves += [move for move, pipe in turns if pipe & needed]
        return tuple(moves)

    def _sink(self, state: State, spot: Area) -> Transition:
        """One well to a block, and no two touching. A block left with no site goes without."""
        block = next(block for block in self.field.blocks if block & spot)
        events = (ev.Sunk(None if self.scattered else state.seat, self.field.cell(spot)),)
        state = replace(
            state,
            wells=state.wells | spot,
            empty=state.empty ^ spot,
            sites=state.sites & ~block & ~self.field.around(spot),
            seat=0 if self.scattered else (state.seat + 1) % self._players,
        )
        return (state, events) if state.sites else self._next_turn(state, 0, events)

    def to_draw(self, state: State) -> int:
        return min(state.placements + self._kept - len(state.mover.hand), sum(state.mover.stock))

    def _draw(self, state: State, shapes: tuple[Shape, ...]) -> Transition:
        before = state.mover
        stock = tuple(before.stock[shape] - shapes.count(shape) for shape in Shape)
        monger = replace(before, stock=stock, hand=before.hand + shapes)
        state = replace(
            state, mongers=put(state.mongers, state.seat, monger), just_drew=self.tyrannical
        )
        return self._next_placement(state, (ev.Drew(state.seat, shapes),))

    def _flip(self, state: State, heads: bool) -> Transition:
        events = (ev.Flipped(state.seat, heads),)
        state = replace(state, phase=Phase.LAY, heads=heads, just_drew=False)
        if self.legal_cells(state):
            return state, events
        state = replace(state, placements=state.placements - 1, heads=None)
        return self._next_placement(state, (*events, ev.Forfeited(state.seat, heads)))

    def _next_placement(self, state: State, events: tuple[ev.Event, ...]) -> Transition:
        seat, monger = state.seat, state.mover
        if not (state.placements and monger.hand):
            return self._next_turn(state, seat + 1, events)
        if self.tyrannical:
            return replace(state, phase=Phase.FLIP), events
        if self.legal_cells(state):
            return replace(state, phase=Phase.LAY), events
        emptied = replace(monger, hand=(), discarded=monger.discarded + len(monger.hand))
        state = replace(state, mongers=put(state.mongers, seat, emptied))
        return self._next_turn(state, seat + 1, (*events, ev.Discarded(seat, monger.hand)))

    def _next_turn(self, state: State, seat: int, events: tuple[ev.Event, ...]) -> Transition:
        """Pass round from this seat, retiring whoever cannot go on, until somebody can."""
        if self.ends_when_decided and (winner := self.sure_winner(state)) is not None:
            return replace(state, phase=Phase.OVER, placements=0), (*events, ev.Decided(winner))
        while not all(monger.retired for monger in state.mongers):
            if seat == self._players:
                if any(monger.wells == state.wells for monger in state.mongers):
                    break
                if isinstance(state, Countdown):
                    if not state.rounds:
                        break
                    events += (ev.CountedDown(state.rounds),)
                    state = replace(state, rounds=state.rounds - 1)
                seat = 0
            monger = state.mongers[seat]
            if not monger.retired:
                out_of_pipes = not monger.pipes_left
                if not out_of_pipes and self.in_the_running(state, monger):
                    return self._begin_turn(state, seat), events
                retired = replace(monger, retired=True)
                state = replace(state, mongers=put(state.mongers, seat, retired))
                events += (ev.Retired(seat, out_of_pipes),)
                if self.last_rounds and not isinstance(state, Countdown):
                    state = Countdown(**asdict(state), rounds=self.last_rounds)
            seat += 1
        return replace(state, phase=Phase.OVER, placements=0), events

    def _begin_turn(self, state: State, seat: int) -> State:
        monger, short = state.mongers[seat], state.turns < self._players // 2
        state = replace(
            state,
            mongers=put(state.mongers, seat, replace(monger, latest=0)),
            phase=Phase.DRAW,
            seat=seat,
            turns=state.turns + 1,
            placements=self._short_turn if short else self.placements,
        )
        return state if self.to_draw(state) else replace(state, phase=Phase.FLIP)

    def _against_well(self, view: State, spot: Area) -> str:
        block = next((block for block in self.field.blocks if block & spot), 0)
        if not spot:
            return _NO_GROUND
        if not block:
            return "A well goes in the open field of one of the marked blocks."
        if block & view.wells:
            return "That block has its well already."
        return "Two wells may not touch, not even at a corner."

    def _against_pipe(self, view: State, spot: Area, pipe: Pipe) -> str:
        network = view.mover.network
        if not spot:
            return _NO_GROUND
        if spot & view.wells:
            return "A well stands there. Tap it with a pipe beside it that opens towards it."
        if not spot & view.empty:
            return "That cell holds a pipe already."
        if SHAPES[pipe] not in view.mover.hand:
            return f"You hold no {SHAPES[pipe].word}."
        if view.heads is not None and view.heads != bool(spot & self.field.grey):
            side = "heads" if view.heads else "tails"
            return f"The coin shows {side}, so this pipe goes on a {ev.colour_of(view.heads)} cell."
        if spot & self.field.ports and self.field.spare_lines(network):
            return "Turn the pipe so that it opens towards the refinery."
        if not network.pipes:
            return "Your first pipe goes on a port, beside the refinery."
        if self.must_join:
            return "The pipe has to meet an opening of one of your own."
        if spot & self.field.ports:
            lines = {1: "your line", 2: "both your lines"}.get(self.field.lines, "all your lines")
            return f"You have started {lines}, so build next to one of your own pipes."
        if self.tyrannical:
            return "A pipe has to touch one of your own, at a side or a corner."
        return "A pipe has to share a side with one of your own."


class Tyrannical(OilMongers):
    tyrannical = True


def visits(rules: OilMongers, board: Board, event: ev.Event) -> list[Space]:
    if not isinstance(event, ev.Laid):
        return []
    earlier = rules.field.ground & (rules.field.spot(event.cell) - 1)  # both are in reading order
    return [board.spaces_of("field", "port")[earlier.bit_count()]]
