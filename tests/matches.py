"""Short ways to a match, for tests of every kind."""

from functools import cache

from msgspec.structs import replace

from engine.boards.loading import load_plan
from engine.lab.playout import MOVE_LIMIT, play_out
from engine.lab.playtest import Playtest, Tally
from engine.rules.match import Match, Position
from engine.rules.setup import arrange, seat_players
from games import catalogue

CATALOGUE = catalogue()


@cache
def shipped_plan(game_id):
    path = CATALOGUE[game_id].map
    return load_plan(path, CATALOGUE.surveys) if path else None


def setup_for(game_id, seats=None, options=None, *, seed=0, board=None, saved=False):
    """`seats` is a number of people, or a list of kinds."""
    game = CATALOGUE[game_id]
    seats = seats or game.players[0]
    players = seat_players(["human"] * seats if isinstance(seats, int) else seats)
    board = board or shipped_plan(game_id)
    return arrange(game, players, options=options, seed=seed, board=board, saved=saved)


def start(game_id, seats=None, options=None, *, log=(), **more):
    return Match(setup_for(game_id, seats, options, **more), log)


def play(match, *entries):
    """Play these entries, and return the events that they caused."""
    events = []
    for entry in entries:
        match.play(entry)
        events += match.positions[-1].events
    return events


def stage(match, state):
    """Put the match in a position that would take many moves to reach."""
    match.positions[-1] = Position(state, (), match.rules.ask(state))
    return match


def played(game_id, seats, options=None, *, limit=MOVE_LIMIT, **more):
    """A match that computer seats have played to its end, or to `limit` entries."""
    setup = setup_for(game_id, seats, options, **more)
    return Match(setup, play_out(setup, setup.make_rules(), limit)[0])


def playtest(game_id, seats, games, options=None, *, rotate=False, **more):
    tally = Tally()
    for batch in Playtest(setup_for(game_id, seats, options, **more), games, rotate).run():
        tally.add(batch)
    return tally


def with_bots(game, **bots):
    """The game with other computer players at these levels."""
    workings = replace(game.workings, bots=game.workings.bots | bots)
    return replace(game, unpack=lambda: workings)
