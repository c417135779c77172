"""Tables at which the cast sit."""

from msgspec.structs import replace

from engine.rules.cast import CAST
from engine.rules.match import Match
from engine.rules.reactions import Reactions
from engine.rules.setup import Player

ANN = Player("Ann", "pink", "human", "fox")


def with_cast(match, *people):
    """The same game, with the cast in every seat after these people's."""
    players = (*people, *(each.seated("easy") for each in CAST))[: len(match.setup.players)]
    return Match(replace(match.setup, players=players), match.log)


def reactions(match, *people):
    """All that the cast would say in this game, by the length of the log."""
    every = Reactions(with_cast(match, *people))
    return {at: said for at in range(len(match.log) + 1) if (said := every.at(at))}
