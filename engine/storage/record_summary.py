"""Everything that the records say, gathered from the results, the players and the evenings."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping
from typing import NamedTuple

from engine.rules.game import Catalogue
from engine.storage.careers import Career, Tally
from engine.storage.evening_score import Score, score_of
from engine.storage.evenings import Evening, read_evenings
from engine.storage.home import Home
from engine.storage.players import Roster
from engine.storage.records import RecordBook, Result


class ScoredEvening(NamedTuple):
    evening: Evening
    score: Score  # its seats have the names and portraits of today


class RecordSummary(NamedTuple):
    careers: dict[str, Career]  # by `who`
    evenings: list[ScoredEvening]  # those that have a champion, the newest first
    problems: list[str]  # why any files are left out


def summarise(
    home: Home, book: RecordBook, catalogue: Catalogue
) -> Generator[None, None, RecordSummary]:
    """It yields between small steps, for a screen that must not wait."""
    yield from book.catch_up()
    results = book.results
    roster = Roster(home.players, results.values())
    tally = Tally(roster, catalogue)
    for result in results.values():
        tally.add(result)
        yield
    evenings, unread = read_evenings(home.evenings)
    held = []
    for each in score_evenings((e for e in evenings if e.crowned), results, roster):
        if each.score.rounds:
            held.append(each)
            tally.add_evening(each.score.seats, each.score.leaders)
        yield
    return RecordSummary(tally.careers(), held, [*book.problems, *roster.problems, *unread])


def score_evenings(
    evenings: Iterable[Evening], results: Mapping[str, Result], roster: Roster
) -> Generator[ScoredEvening, None, None]:
    """The results are gone through once, however many evenings there are."""
    games: defaultdict[str, dict[str, Result]] = defaultdict(dict)
    for save, result in results.items():
        games[result.occasion.evening][save] = result
    for evening in evenings:
        score = score_of(evening, games[evening.id])
        seats = tuple(map(roster.up_to_date, score.seats))
        yield ScoredEvening(evening, score._replace(seats=seats))
