"""Short ways to results in the user's own folder of records, and to what they add up to."""

from datetime import datetime, timedelta
from random import Random

from msgspec.structs import replace

from engine.rules.cast import PORTRAITS
from engine.rules.controller import Standing
from engine.rules.occasion import Occasion
from engine.rules.setup import COLOURS, Player
from engine.shell.gradual import Gradual
from engine.storage.careers import Totals
from engine.storage.evenings import Evening, write_evening
from engine.storage.formats import encode_record
from engine.storage.home import find_home
from engine.storage.players import Profile, Roster
from engine.storage.record_summary import summarise
from engine.storage.records import FORMAT, RecordBook, Result
from tests.matches import CATALOGUE


def people(*names):
    return tuple(Player(name, COLOURS[seat % 8], "human") for seat, name in enumerate(names))


def result(seats, winners, game="rail-routes", scores=None, **more):
    """`winners` count from 1."""
    scores = scores or [int(seat in winners) for seat in range(1, len(seats) + 1)]
    fields = {
        "places": tuple(1 + sum(other > score for other in scores) for score in scores),
        "standings": tuple(Standing(score, f"{score} points") for score in scores),
        "preset": "family",
    }
    return Result(FORMAT, game, tuple(seats), tuple(winners), **fields | more)


def record(*results):
    """They follow whatever is there, a minute apart."""
    folder = find_home().records
    folder.mkdir(parents=True, exist_ok=True)
    for number, each in enumerate(results, len([*folder.iterdir()])):
        ended = (datetime(2026, 1, 1) + timedelta(minutes=number)).isoformat()
        (folder / f"{number:05}.json").write_bytes(encode_record(replace(each, ended=ended)))


def enrol(name, **more):
    profile = Profile(**{"id": name.casefold(), "name": name, "colour": "red"} | more)
    Roster(find_home().players, ()).keep(profile)
    return profile


def hold_evening(seats, *results, number=0, crowned=True, **more):
    begun = datetime(2026, 1, 1, 19, 30) + timedelta(days=number)
    evening = Evening(id=f"{begun:%Y%m%d-%H%M%S}-000000", seats=seats, crowned=crowned, **more)
    write_evening(find_home().evenings, evening)
    record(*(replace(each, occasion=Occasion(evening=evening.id)) for each in results))
    return evening


def fill_records(names, games, evenings=0):
    """A club's worth of made-up results, of which the evenings have three each."""
    rng = Random(1)
    club = [
        enrol(name, colour=COLOURS[n % 8], portrait=PORTRAITS[n % len(PORTRAITS)]).seated
        for n, name in enumerate(names)
    ]

    def table(size):
        chosen = rng.sample(club, min(size, len(club)))
        return tuple(replace(each, colour=COLOURS[seat]) for seat, each in enumerate(chosen))

    def game_for(seats):
        scores = [rng.randrange(40, 140) for _ in seats]
        winners = [] if rng.random() < 0.08 else [scores.index(max(scores)) + 1]
        return result(seats, winners, rng.choice([*CATALOGUE]).id, scores)

    for number in range(evenings):
        seats = table(8 - number % 7)
        hold_evening(seats, *(game_for(seats) for _ in range(3)), number=number)
    record(*(game_for(table(rng.randint(2, 4))) for _ in range(games - 3 * evenings)))


def summary(**folders):
    home = find_home()._replace(**folders)
    return Gradual(summarise(home, RecordBook(home.records), CATALOGUE)).finish()


def careers():
    """By name."""
    return {career.player.name: career for career in summary().careers.values()}


def totals():
    """Everybody's together."""
    each = [career.totals for career in careers().values()]
    return Totals(*(sum(getattr(t, name) for t in each) for name in ("won", "drawn", "lost")))
