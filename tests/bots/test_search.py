from random import Random

from engine.bots.search import Lookahead
from games.line_of_sight.rules.state import OUT, PAD, State
from tests.matches import stage, start


def search(state, shortlist, **knowledge):
    match = stage(start("line-of-sight"), state)
    lookahead = Lookahead(
        shortlist=lambda *_: shortlist,
        policy=lambda rules, state, ask, rng: rng.choice(ask.moves),
        steps=20_000,
        **knowledge,
    )
    return lookahead(match.rules, match.state, match.ask, Random(0))


def test_play_outs_overrule_a_bad_first_choice():
    one_step_from_the_exit = State(((18, 7), (OUT, PAD)), dice=(1, 1))
    assert search(one_step_from_the_exit, ["move 7", "move 18"]) == "move 18"


def test_the_first_choice_stands_when_nothing_is_clearly_better():
    state = State(((18, 7), (OUT, PAD)), dice=(1, 1))
    assert search(state, ["move 7", "move 18"], horizon=1) == "move 7"
