"""People who play through a session's methods. As a program, it plays every game with no screen."""

import sys
from random import Random

from engine.bots.seats import decide
from engine.bots.thinker import InPlace
from engine.rules.asks import Chance, Decision, Race
from engine.session.session import Session
from tests.matches import CATALOGUE, start


def sit(match, save=lambda: None, hands="face-down"):
    return Session(match, InPlace(match.setup), save, hands)


def run_on(session):
    while session.advance(0):
        pass
    return session


def answer(session, rng):
    match, ask = session.match, session.open_ask
    if session.privacy.unsighted(match.ask) and (ask or session.curtain is not None):
        session.look()
    elif session.lingering:
        session.look_away()
    elif isinstance(ask, Chance):
        session.throw()
    elif isinstance(ask, Decision):
        view = match.view(session.privacy.eyes | {ask.seat})
        move = decide(match.setup.game, match.rules, "easy", view, ask, match.luck)
        assert session.play(move) == ""
    else:
        if isinstance(ask, Race) and ask.moves[0]:
            session.grab(0, rng.choice(ask.moves[0]))
        session.advance(0.5)


def play_to_the_end(game, people):
    seats = (["human"] * people + ["easy"] * 3)[: min(max(game.players[0], 3), game.players[1])]
    match, saved, rng = start(game.id, seats, seed=1), [], Random(1)
    session = sit(match, lambda: saved.append(len(match.log)))
    while not match.ending:
        answer(session, rng)
    assert saved == list(range(1, len(match.log) + 1))
    assert not match.untouched


if __name__ == "__main__":
    for game in CATALOGUE:
        for people in (1, 2):
            play_to_the_end(game, people)
        print(game.id)
    assert "pygame" not in sys.modules
