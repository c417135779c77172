from multiprocessing import active_children

import pytest

from engine.bots.thinker import InPlace, Question, Thinker
from tests.matches import start
from tests.window.xvfb import eventually

CHOICE = ["roll 1 1", "enter", "roll 1 2", "roll 2 2"]


@pytest.fixture
def match():
    return start("line-of-sight", log=CHOICE)


@pytest.fixture
def thinker(match):
    thinker = Thinker(match.setup)
    yield thinker
    thinker.close()
    assert not active_children()


def question(match, kind="hard"):
    return Question(kind, match.view(frozenset({0})), match.ask, match.luck)


def test_asking_returns_at_once_and_the_answer_comes_later(match, thinker):
    assert thinker.answer(question(match)) is None
    answer = eventually(lambda: thinker.answer(question(match)))
    assert answer == InPlace(match.setup).answer(question(match))


def test_the_answer_to_an_undone_position_is_never_given(match, thinker):
    thinker.answer(question(match))
    later = start("line-of-sight", log=[*CHOICE, "enter", "roll 1 2", "roll 3 4"])
    assert eventually(lambda: thinker.answer(question(later))) in ("move 2", "move 4")
    assert len(active_children()) == 1


def test_a_worker_that_keeps_dying_does_not_stop_the_game(match, thinker):
    def answer_then_kill():
        answer = thinker.answer(question(match))
        for worker in active_children():
            worker.kill()
            worker.join()
        return answer

    assert eventually(answer_then_kill) == InPlace(match.setup).answer(question(match))
