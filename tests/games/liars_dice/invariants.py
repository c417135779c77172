from engine.rules.asks import pips
from games.liars_dice.rules.state import Phase


def check(rules, state):
    survivors = [seat for seat, dice in enumerate(state.dice) if dice]
    assert [seat for seat, fell in enumerate(state.fell) if not fell] == survivors
    if rules.wild_last_die:
        assert sum(state.dice) == rules.dice_each * rules.players
    else:
        assert all(0 <= dice <= rules.dice_each for dice in state.dice)
    if state.lives:
        assert all(0 <= lives <= rules.lives_each for lives in state.lives)
        assert all(state.lives[seat] for seat in survivors)
    if state.hands:
        assert tuple(map(len, state.hands)) == state.dice
        assert len(state.centre) == rules.centre
        assert all(bid.quantity <= rules.in_play(state) for bid in state.bids)
    if state.phase is not Phase.OVER:
        assert len(survivors) > 1
        assert {state.seat, state.opener, *state.blind, *state.bared} <= set(survivors)


def twin(match, seat, rng):
    """The same round, with another throw of all the dice that `seat` may not look at."""
    state = match.state
    if not state.hands:
        return None
    owners = [owner for owner, dice in enumerate(state.dice) for _ in range(dice)]
    secret = [
        owner in state.blind if owner == seat else owner not in state.bared for owner in owners
    ]
    secret += [match.rules.covered] * match.rules.centre
    at = max(at for at, entry in enumerate(match.log) if entry.startswith("roll"))
    for _attempt in range(5):
        faces = [
            rng.randint(1, 6) if hidden else face
            for face, hidden in zip(pips(match.log[at]), secret, strict=True)
        ]
        log = [*match.log[:at], " ".join(["roll", *map(str, faces)])]
        for position, entry in zip(match.positions[at + 1 :], match.log[at + 1 :], strict=False):
            rivals_change = entry.startswith("turn") and position.ask.seat != seat
            log.append("pretend" if rivals_change else entry)
        if log != match.log:
            return log
    return None
