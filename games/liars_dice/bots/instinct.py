"""What the network would do in any round of either game, having played millions against itself."""

from functools import lru_cache
from itertools import accumulate, repeat
from math import e, fsum
from operator import mul

from msgspec import Struct

from games.liars_dice.bots import network
from games.liars_dice.bots.habits import CALLS, PARTS
from games.liars_dice.bots.mixes import Mix, in_proportion
from games.liars_dice.bots.network import ONE
from games.liars_dice.bots.situation import Figures, situation
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.state import View

# Powers of e, made by multiplying because `exp` may differ in its last bit between machines.
_FRACTIONS = tuple(accumulate(repeat(1.015747709, ONE - 1), mul, initial=1.0))
_WHOLES = dict(enumerate(accumulate(repeat(e, 400), mul, initial=1.0), -200))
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
    weights, prospects = _judge("second" if rules.faces_rank else "classic", inputs)

    mix = {call: weights[at] for at, call in now.calls.items()}
    alike: dict[Figures, list[int]] = {}
    for at, face in enumerate(now.faces):
        if face.bids:
            alike.setdefault(face.figures, []).append(at)
    for places in alike.values():
        rows = [weights[2 + 4 * at : 6 + 4 * at] for at in places]
        # To favour one of several faces that are alike would tell rivals which are not held.
        row = (
            rows[0]
            if len(rows) == 1
            else [fsum(each) / len(rows) for each in zip(*rows, strict=True)]
        )
        for at in places:
            mix.update(zip(now.faces[at].bids, row, strict=False))
    return Instinct(in_proportion(mix), prospects)


@lru_cache(maxsize=4096)
def _judge(name: str, inputs: Figures) -> tuple[list[float], float]:
    """A weight for each of the network's moves, whether or not it is allowed, and the prospects."""
    *scores, prospects = network.run(name, inputs)
    return [_WHOLES[score // ONE] * _FRACTIONS[score % ONE] for score in scores], prospects / ONE
