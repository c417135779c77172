"""`hard` in 4 Tile: it tries each choice, and each deal, against the same future rolls."""

from copy import copy
from math import fsum
from random import Random

from msgspec.structs import replace

from engine.bots.search import Lookahead
from engine.rules.asks import Decision
from games.four_tile.bots import levels
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.state import Phase, State
from games.four_tile.rules.tokens import NO_DEAL, Deal

_DEALS_TRIED = 3
_WORTH_ASKING = 0.15


def _normal_first(rules: FourTile, view: State, ask: Decision, rng: Random) -> list[str]:
    return [levels.normal(rules, view, ask, rng), *ask.moves]


def _as_listed(rules: FourTile, view: State, ask: Decision, rng: Random) -> tuple[str, ...]:
    return ask.moves


def _share(rules: FourTile, state: State, seat: int) -> float:
    threats = [levels.threat(tokens, state.target) for tokens in state.tokens]
    return threats[seat] / fsum(threats)


_choose = Lookahead(
    shortlist=_normal_first, policy=levels.normal, horizon=40, worth=_share, steps=9000
)
_weigh = Lookahead(shortlist=_as_listed, policy=levels.normal, horizon=40, worth=_share, steps=3000)


def hard(rules: FourTile, view: State, ask: Decision, rng: Random) -> str:
    if view.phase is Phase.START:
        return levels.normal(rules, view, ask, rng)
    if view.phase is Phase.TRADE:
        return levels.towards(view.deal, best_deal(rules, view))
    return _choose(_without_trading(rules), view, ask, rng)


def best_deal(rules: FourTile, view: State) -> Deal:
    """The first fair deal that it would rather see accepted than refused, or NO_DEAL."""
    wish = Decision(view.seat, ("refuse", "accept"))
    for deal in levels.fair_deals(view, _WORTH_ASKING)[:_DEALS_TRIED]:
        # Seeded by the turn, so that every small move towards a deal has the same one in mind.
        offered, rng = replace(view, phase=Phase.ANSWER, deal=deal), Random(view.turns)
        if _weigh(_without_trading(rules), offered, wish, rng) == "accept":
            return deal
    return NO_DEAL


def _without_trading(rules: FourTile) -> FourTile:
    """Imagined turns are plain rolls, which are many times quicker to play."""
    plain = copy(rules)
    plain.trading = False
    return plain
