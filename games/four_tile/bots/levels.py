"""Computer players for 4 Tile."""

from copy import copy
from itertools import islice
from random import Random

from msgspec.structs import replace

from engine.bots.search import Lookahead
from engine.rules.asks import Decision
from games.four_tile.bots.deals import (
    acceptable,
    distance,
    edge,
    fair_deals,
    price,
    profit,
    share,
    threat,
    towards,
)
from games.four_tile.rules import moves
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.layout import Cross
from games.four_tile.rules.state import Phase, State
from games.four_tile.rules.tokens import COLOURS, NO_DEAL, ONE, Deal, Tokens, minus, plus

_DEALS_TRIED = 3
_REFUSE_FIRST = ("refuse", "accept")
_TILE_WORTH = {Cross.FUMBLE.value: -1, Cross.SLING.value: 1, Cross.QUAKE.value: 1}


def easy(rules: FourTile, view: State, ask: Decision, rng: Random) -> str:
    """Looks only at its own rack: it makes no offers, and takes any that brings it nearer."""
    mine = view.tokens[ask.seat]
    match view.phase:
        case Phase.TRADE:
            return "go"
        case Phase.ANSWER:
            after = view.deal.settled(view.tokens[view.seat], mine)[1]
            nearer = sum(map(min, after, view.target)) > sum(map(min, mine, view.target))
            return "accept" if nearer else "refuse"
        case Phase.TAKE:
            short = [m for m in ask.moves if mine[colour_named(m)] < view.target[colour_named(m)]]
            return rng.choice(short or ask.moves)
    return rng.choice(ask.moves)


def normal(rules: FourTile, view: State, ask: Decision, rng: Random) -> str:
    """Trades when both sides gain and its own gain is fair, and hinders whoever is nearest."""
    target, mine = view.target, view.tokens[ask.seat]
    match view.phase:
        case Phase.START:
            outlooks = {m: _outlook(rules, target, int(m.split()[1]) - 1) for m in ask.moves}
            return max(ask.moves, key=lambda move: (outlooks[move], rng.random()))
        case Phase.TRADE:
            deals = fair_deals(view, haggling=rules.haggling)
            return towards(view.deal, next(deals, NO_DEAL))
        case Phase.ANSWER:
            return _answer(rules, view)
        case Phase.HAGGLE:
            return "accept" if profit(view, view.deal) > 0 else "refuse"
        case Phase.AIM:
            armed = [rival for rival in view.rivals() if any(view.tokens[rival])] or view.rivals()
            return f"aim {min(armed, key=lambda rival: distance(view.tokens[rival], target)) + 1}"
        case Phase.LOSE:
            return min(ask.moves, key=lambda m: distance(minus(mine, ONE[colour_named(m)]), target))
    theirs = view.tokens[view.victims[0]]

    def haul(move: str) -> float:
        token = ONE[colour_named(move)]
        harm = threat(theirs, target) - threat(minus(theirs, token), target)
        return threat(plus(mine, token), target) + harm / (rules.players - 1)

    return max(ask.moves, key=haul)


def _answer(rules: FourTile, view: State) -> str:
    if acceptable(view, view.deal):
        return "accept"
    colour = price(view, view.deal) if rules.haggling else None
    return "refuse" if colour is None else moves.demand(colour)


def _normal_first(rules: FourTile, view: State, ask: Decision, rng: Random) -> list[str]:
    return [normal(rules, view, ask, rng), *ask.moves]


def _as_listed(rules: FourTile, view: State, ask: Decision, rng: Random) -> tuple[str, ...]:
    return ask.moves


def _share(rules: FourTile, state: State, seat: int) -> float:
    return share(state.tokens, state.target, seat)


_choose = Lookahead(shortlist=_normal_first, policy=normal, horizon=40, worth=_share, steps=9000)
_weigh = Lookahead(shortlist=_as_listed, policy=normal, horizon=40, worth=_share, steps=3000)


def hard(rules: FourTile, view: State, ask: Decision, rng: Random) -> str:
    """Tries each choice against the same future rolls, and trades only to better its chances."""
    if view.phase is Phase.START:
        return normal(rules, view, ask, rng)
    if view.phase is Phase.TRADE:
        return towards(view.deal, best_deal(rules, view))
    if view.phase in (Phase.ANSWER, Phase.HAGGLE):
        return _wary_answer(rules, view, ask)
    return _choose(_without_trading(rules), view, ask, rng)


def _wary_answer(rules: FourTile, view: State, ask: Decision) -> str:
    """Accept, or else demand the mildest token that makes the deal pay, or else refuse."""
    if _pays(rules, view, view.deal, ask.seat):
        return "accept"
    may_demand = rules.haggling and view.phase is Phase.ANSWER
    colours = moves.sweeteners(view.tokens[view.seat], view.deal) if may_demand else []
    for colour in sorted(colours, key=lambda c: edge(view, view.deal.sweetened(c), ask.seat)):
        if _pays(rules, view, view.deal.sweetened(colour), ask.seat):
            return moves.demand(colour)
    return "refuse"


def _pays(rules: FourTile, view: State, deal: Deal, seat: int) -> bool:
    """Whether both the racks and the rolls to come speak for a deal.

    Rolls alone would let a bad deal through now and then, and a rival can ask until they do. They
    are seeded by the turn, so the answer stands however often the question is put.
    """
    if edge(view, deal, seat) <= 0:
        return False
    offered, wish = replace(view, phase=Phase.ANSWER, deal=deal), Decision(seat, _REFUSE_FIRST)
    return _weigh(_without_trading(rules), offered, wish, Random(view.turns)) == "accept"


def best_deal(rules: FourTile, view: State) -> Deal:
    """The first fair deal that it would rather see accepted than refused, or NO_DEAL."""
    deals = (d for d in fair_deals(view, haggling=rules.haggling) if edge(view, d, view.seat) > 0)
    tried = islice(deals, _DEALS_TRIED)
    return next((deal for deal in tried if _pays(rules, view, deal, view.seat)), NO_DEAL)


def _without_trading(rules: FourTile) -> FourTile:
    """Imagined turns are plain rolls, which are many times quicker to play."""
    plain = copy(rules)
    plain.trading = False
    return plain


def _outlook(rules: FourTile, target: Tokens, start: int) -> int:
    """How much the six tiles ahead are needed."""
    tiles = rules.layout.tiles
    ahead = (tiles[(start + die) % len(tiles)] for die in range(1, 7))
    return sum(target[COLOURS.index(t)] if t in COLOURS else _TILE_WORTH.get(t, 2) for t in ahead)


def colour_named(move: str) -> int:
    return COLOURS.index(move.split(" ")[1])
