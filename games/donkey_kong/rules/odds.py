"""How likely a barrel is to hit a climber. Computer players and the table both ask."""

from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.state import State


def chance_of_safety(rules: DonkeyKong, view: State, stop: int) -> float:
    """How likely a climber who ends this turn there is to be there still on its next turn."""
    site, round_ = rules.site, range(view.turns, view.turns + rules.players)
    if stop == site.princess:
        return 1.0
    rolls = sum(map(rules.barrels_roll_after, round_))
    safe = 1.0
    for barrel in view.barrels:
        safe *= 1 - _chance_of_reaching(rules, barrel, stop, rolls)
    if len(view.barrels) < rules.most_barrels:
        thrown = next(turn for turn in round_ if turn % rules.players == 0)
        rolls = sum(rules.barrels_roll_after(turn) for turn in round_ if turn > thrown)
        safe *= 1 - _chance_of_reaching(rules, site.last, stop, rolls)
    return safe


def _chance_of_reaching(rules: DonkeyKong, barrel: int, stop: int, rolls: int) -> float:
    if barrel == stop:
        return 1.0
    if rolls == 0:
        return 0.0
    onward = _chance_of_reaching(rules, rules.rolling_on[barrel][-1], stop, rolls - 1)
    if barrel not in rules.tipping_over:
        return onward
    down = _chance_of_reaching(rules, rules.tipping_over[barrel][-1], stop, rolls - 1)
    tips = (7 - rules.tips_on) / 6
    return tips * down + (1 - tips) * onward
