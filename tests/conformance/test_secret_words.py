"""Two games that differ only in a secret sound the same to a screen reader."""

from unittest.mock import patch

from engine.access.signs import in_words
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.session.session import Session
from tests.conformance.test_secret_pixels import secret_games, twins
from tests.listener import Listener
from tests.matches import CATALOGUE

SIZE = 320, 180
READ_ALL = ("f2", "f3", "f4", "f7", "f6", "tab", "tab", "pagedown", "f6")


def listeners(game, first, *, own=False, **settings):
    _, *matches = twins(game, max(3, game.players[0]), first, own=own)
    return [Listener(match, size=SIZE, **settings) for match in matches]


def told(listener):
    return listener.outline, listener.heard


def same(pair, *keys):
    for key in keys:
        for listener in pair:
            listener.press(key)
        assert told(pair[0]) == told(pair[1]), f"they differ after {key}"


def look(pair):
    for listener in pair:
        listener.screen.look()
        listener.wait()
    assert told(pair[0]) == told(pair[1]), "they differ after the look"


@secret_games
def test_nothing_tells_another_seats_secret(game):
    pair = listeners(game, 40, hands="curtain")
    same(pair, *READ_ALL, "f5")
    look(pair)
    same(pair, "f5", *READ_ALL, "f1", "escape", "ctrl+z", "escape")


@secret_games
def test_a_hand_is_not_overheard_until_its_owner_looks_and_asks_for_it(game):
    pair = listeners(game, 14, own=True)
    same(pair, *READ_ALL, "f5", "h")
    look(pair)
    same(pair, *READ_ALL, "tab", "right", "h")
    for listener in pair:
        listener.press("f5")
        assert not listener.outline.veiled
        listener.press("escape", "escape")
        listener.heard.clear()
    same(pair, *READ_ALL)


@secret_games
def test_no_announcement_of_a_move_tells_a_secret(game):
    _, *matches = twins(game, game.players[0], 12)
    pair = [Listener(size=SIZE) for _ in matches]
    for listener, match in zip(pair, matches, strict=True):
        screen, again = listener.screen, Match(match.setup)
        with patch.object(Session, "advance", return_value=False):  # the log makes every move
            screen.open(again)
            for entry in match.log:
                again.play(entry)
                screen.game.presenter.follow(screen.game.session.privacy.eyes)
                screen.send()
    assert pair[0].heard == pair[1].heard
    assert {in_words(each.text) for each in matches[0].history(PUBLIC)} <= set(pair[0].heard)


def test_the_words_would_differ_if_a_hand_were_read():
    pair = listeners(CATALOGUE["rail-routes"], 14, own=True)
    look(pair)
    for listener in pair:
        listener.press("f5")
    assert told(pair[0]) != told(pair[1])
