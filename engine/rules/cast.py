"""The faces at the table: animals for people, and toys from the attic for the computer."""

from typing import NamedTuple

from engine.rules.setup import Player

PORTRAITS = (
    *("fox", "bear", "owl", "cat", "hare", "frog"),
    *("badger", "dog", "mouse", "penguin", "lion", "otter"),
)


class Character(NamedTuple):
    name: str
    portrait: str
    colour: str  # its favourite, which it gives up to a person

    def seated(self, kind: str, colour: str = "") -> Player:
        return Player(self.name, colour or self.colour, kind, self.portrait)


CAST = (
    Character("Sprocket", "robot", "blue"),
    Character("Major Tock", "soldier", "red"),
    Character("Jinks", "jack-in-the-box", "yellow"),
    Character("Rex", "dinosaur", "green"),
    Character("Pendula", "clock", "purple"),
    Character("Dobbin", "rocking-horse", "orange"),
    Character("Comet", "rocket", "teal"),
    Character("Patches", "rag-doll", "pink"),
)
FACES = frozenset((*PORTRAITS, *(each.portrait for each in CAST)))


def character_of(player: Player) -> Character | None:
    """None for a person, and for a computer player that the command line has seated."""
    return next((each for each in CAST if each.portrait == player.portrait), None)
