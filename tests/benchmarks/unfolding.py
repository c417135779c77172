"""What it costs a playtest to follow how each game unfolds."""

import time

from engine.lab.playout import play_out
from engine.lab.story import Observer
from engine.lab.unfolding import Unfolding
from tests.matches import CATALOGUE, setup_for


def cost_of_following(game, kind, seconds=0.5):
    """The time spent on how games unfold: as a share of playing them, and in µs for each turn."""
    setup = setup_for(game.id, [kind] * game.players[0])
    rules, stories, playing, following = setup.make_rules(), [], 0, 0
    observer = Observer(setup, rules)
    while playing < seconds:
        trail, started = [], time.process_time()
        ending = play_out(setup.rotated(0, len(stories)), rules, trail=trail)[1]
        played = time.process_time()
        stories.append(observer.story(trail, ending))
        playing, following = playing + played - started, following + time.process_time() - played
    started = time.process_time()
    turns = Unfolding.of(stories).choices.trials.total
    following += time.process_time() - started
    return f"{kind} {following / playing:4.0%}, {following / turns * 1e6:4.1f} µs a turn"


def main():
    for game in CATALOGUE:
        costs = (cost_of_following(game, kind) for kind in ("normal", "random"))
        print(f"{game.id:<28}", *costs, sep="   ")


if __name__ == "__main__":
    main()
