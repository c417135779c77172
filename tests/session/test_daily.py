"""The deal of the day."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from engine.rules.game import Catalogue
from engine.rules.occasion import Occasion
from engine.rules.setup import Player, seat_players
from engine.session.daily import deal_of_the_day, first_finishes, run_of_days
from engine.storage.records import Result
from tests.matches import CATALOGUE

MONDAY = date(2026, 12, 21)
YEAR = [MONDAY + timedelta(days) for days in range(364)]


def dealt(catalogue, days):
    return [deal_of_the_day(catalogue, day).game.id for day in days]


def test_a_date_has_the_same_deal_in_every_release():
    deal = deal_of_the_day(CATALOGUE, date(2026, 12, 25))
    assert (deal.game.id, deal.preset.name) == ("liars-dice-2", "quick")
    assert (deal.rivals, deal.seed) == (("normal", "normal"), 952802861)


def test_every_game_is_dealt_and_none_twice_in_a_week():
    games = dealt(CATALOGUE, YEAR)
    assert set(games) == {game.id for game in CATALOGUE}
    assert all(len(set(games[at : at + 7])) == 7 for at in range(0, len(games), 7))


def test_a_new_game_changes_no_deal_before_its_date():
    rail = CATALOGUE["rail-routes"]
    later = replace(rail, id="later", daily_since=YEAR[100].isoformat())
    grown = Catalogue([later, replace(rail, id="never", daily_since=""), *CATALOGUE])
    assert dealt(grown, YEAR[:100]) == dealt(CATALOGUE, YEAR[:100])
    assert {"later", "never"} & set(dealt(grown, YEAR)) == {"later"}


def test_a_catalogue_may_have_no_deal():
    assert deal_of_the_day(Catalogue([]), MONDAY) is None


def test_every_kind_of_deal_can_be_set_up_and_is_the_same_for_two_people():
    deals = (deal_of_the_day(CATALOGUE, day) for day in YEAR)
    for deal in {(deal.game.id, deal.rivals): deal for deal in deals}.values():
        ann, bob = (deal.setup(Player(n, c, "human")) for n, c in [("Ann", "red"), ("Bob", "blue")])
        assert (ann.terms, ann.seed, ann.names[1:]) == (bob.terms, bob.seed, bob.names[1:])


def test_the_first_finish_counts():
    seats, day = seat_players(["human", "normal"]), Occasion(day="2026-12-25")
    lost, won = (Result(1, "four-tile", seats, (seat,), occasion=day) for seat in (2, 1))
    plain = replace(won, occasion=Occasion())
    assert first_finishes([plain, lost, won]) == {"ruby": {"2026-12-25": lost}}


@pytest.mark.parametrize(("ago", "run"), [([], 0), ([0, 1, 3], 2), ([1, 2, 3], 3), ([2, 3], 0)])
def test_a_run_of_days_lasts_until_a_whole_day_is_missed(ago, run):
    assert run_of_days({(MONDAY - timedelta(days)).isoformat() for days in ago}, MONDAY) == run
