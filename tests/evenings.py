"""Short ways to a game night, part played."""

from msgspec.structs import replace

from engine.rules.cast import CAST, PORTRAITS
from engine.rules.occasion import Occasion
from engine.rules.setup import COLOURS, Player
from engine.storage.evenings import new_evening, write_evening
from engine.storage.formats import write_record
from engine.storage.home import find_home
from engine.storage.records import FORMAT, Result


def people(*names):
    colours = [colour for colour in COLOURS if colour != CAST[0].colour] + [CAST[0].colour]
    return tuple(
        Player(name, colour, "human", portrait, name.casefold())
        for name, colour, portrait in zip(names, colours, PORTRAITS, strict=False)
    )


FAMILY = (*people("Ann", "Bob", "Cy"), CAST[0].seated("normal"))


def begun(seats=FAMILY, programme=()):
    evening = new_evening(seats, programme)
    write_evening(find_home().evenings, evening)
    return evening


def result(evening, places, game="liars-dice", seats=None):
    winners = tuple(seat for seat, place in enumerate(places, 1) if place == 1 < max(places))
    occasion = Occasion(evening=evening.id)
    return Result(FORMAT, game, seats or evening.seats, winners, places=places, occasion=occasion)


def record(evening, places, game="liars-dice"):
    folder = find_home().records
    number = len([*folder.glob("*.json")])
    ended = f"2026-01-01T20:{number:02}:00"
    write_record(folder / f"{number}.json", replace(result(evening, places, game), ended=ended))
