"""How likely a barrel is to hit a climber. Computer players and the table both ask."""

from games.donkey_kong.rules.controller import MOST_BARRELS, TAKES_LADDER, DonkeyKong
from games.donkey_kong.rules.places import Site
from games.donkey_kong.rules.state import State

_TIPS_OVER = (7 - TAKES_LADDER) / 6


def chance_of_safety(rules: DonkeyKong, view: State, stop: int) -> float:
    """How likely a climber who ends this turn there is to be there still on its next turn."""
    site, round_ = rules.site, range(view.turns, view.turns + rules.players)
    if stop == site.princess:
        return 1.0
    rolls = sum(map(rules.barrels_roll_after, round_))
    safe = 1.0
    for barrel in view.barrels:
        safe *= 1 - _chance_of_reaching(site, barrel, stop, rolls)
    if len(view.barrels) < MOST_BARRELS:
        thrown = next(turn for turn in round_ if turn % rules.players == 0)
        rolls = sum(rules.barrels_roll_after(turn) for turn in round_ if turn > thrown)
        safe *= 1 - _chance_of_reaching(site, site.last, stop, rolls)
    return safe


def _chance_of_reaching(site: Site, barrel: int, stop: int, rolls: int) -> float:
    if barrel == stop:
        return 1.0
    if rolls == 0:
        return 0.0
    onward = _chance_of_reaching(site, site.downhill[barrel], stop, rolls - 1)
    if barrel not in site.down_ladder:
        return onward
    down = _chance_of_reaching(site, site.down_ladder[barrel], stop, rolls - 1)
    return _TIPS_OVER * down + (1 - _TIPS_OVER) * onward
