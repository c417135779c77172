"""What the network would do in any round of either game, having played millions against itself."""

from functools import lru_cache
from itertools import accumulate, repeat
from math import fsum
from operator import mul

from msgspec import Struct

from games.liars_dice.bots import network
from games.liars_dice.bots.habits import CALLS, PARTS
from games.liars_dice.bots.mixes import Mix, in_proportion
from games.liars_dice.bots.network import ONE
from games.liars_dice.bots.situation import Face, Figures, situation
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.state import View

# e ** (-n / ONE), by multiplying, because `exp` may differ in its last bit between machines.
_FALLING = tuple(accumulate(repeat(0.984496437, 8 * ONE), mul, initial=1.0))
_NO_HABIT = (0,) * sum(map(len, PARTS))


class Instinct(Struct, frozen=True):
    mix: Mix
    prospects: float  # from -1 for a round that is surely lost, to 1 for one that is surely won


def instinct(
    rules: BiddingGame, view: View, before: Figures = _NO_HABIT, after: Figures = _NO_HABIT
) -> Instinct:
    """Given the reputations of the neighbours: one has made the last bid, and one may call next."""
    now = situation(rules, view)
    # In training a seat also knew its own reputation. Here it takes itself to have none.
    inputs = now.figures + before[: -len(CALLS)] + after[-len(CALLS) :] + _NO_HABIT
    *scores, prospects = _outputs("second" if rules.faces_rank else "classic", inputs)

    scored = {call: scores[at] for at, call in now.calls.items()}
    alike: dict[Figures, list[Face]] = {}
    for at, face in enumerate(now.faces):
        if face.bids:
            scored.update(zip(face.bids, scores[2 + 4 * at : 6 + 4 * at], strict=False))
            alike.setdefault(face.figures, []).append(face)
    best = max(scored.values())
    weights = {
        move: _FALLING[best - score] for move, score in scored.items() if best - score <= 8 * ONE
    }
    for faces in alike.values():  # to favour one of these would tell rivals which are not held
        for bids in zip(*[face.bids for face in faces], strict=False) if len(faces) > 1 else ():
            if whole := fsum([weights.get(bid, 0) for bid in bids]):
                weights.update(dict.fromkeys(bids, whole / len(bids)))
    return Instinct(in_proportion(weights), prospects / ONE)


_outputs = lru_cache(maxsize=4096)(network.run)
