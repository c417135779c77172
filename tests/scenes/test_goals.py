"""Medals, challenges and the deal of the day, as a person comes to them."""

from datetime import date, timedelta
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from engine.rules.controller import Standing
from engine.rules.goals import goal_reached
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.setup import COLOURS, Player
from engine.scenes.goals.daily import DailyScene
from engine.scenes.goals.goals import GoalsScene
from engine.scenes.medals import Medals
from engine.scenes.results.earned import Earned
from engine.session.daily import deal_of_the_day
from engine.storage.formats import write_record
from engine.storage.home import find_home
from engine.storage.records import Result
from tests.games.attempts import ANN, attempt, played_by
from tests.matches import CATALOGUE, setup_for
from tests.scenes.test_layout import SIZES, faults
from tests.scenes.test_monkey import fidget
from tests.screen import Screen

GAME = CATALOGUE["tic-tac-foot"]
HOLD = GAME.workings.challenges[0]
DAYS = [date(2026, 12, 21) + timedelta(days) for days in range(200)]
DAY_OF = {deal_of_the_day(CATALOGUE, day).game.id: day for day in DAYS}


def show(screen, scene):
    screen.app.stack.cut_to(1)
    screen.app.stack.push(scene)
    screen.send()


def finish(screen, whole, *aids):
    """Play the last move of this game at the table, and return what the results say of it."""
    match = Match(whole.setup, whole.log[:-1])
    match.aids.update(aids)
    screen.app.stack.cut_to(1)
    screen.open(match)
    screen.settle()
    if not match.ending:
        screen.make(whole.log[-1])
        screen.settle()
    news = Earned(screen.app, match).news
    return news and f"{news.headline}. {news.detail}"


def won_against(level, person=ANN, options=None):
    for seed in range(60):
        setup = setup_for(GAME.id, ["human", level], options, seed=seed)
        match = played_by(replace(setup, players=(person, setup.players[1])), "normal")
        if match.ending.winners == (0,):
            return match
    raise AssertionError("it never wins")


def crowd_the_records(game):
    """Nine people with the widest names have won all that there is, with and without help."""
    day = Occasion(day=DAY_OF[game.id].isoformat())
    occasions = [day, *(Occasion(challenge=each.name) for each in game.workings.challenges)]
    standings = (Standing(1, "12,000 points"),) * 2
    for index, letter in enumerate("ABCDEFGHI"):
        seats = Player("W" * 11 + letter, COLOURS[index % 8], "human"), replace(ANN, kind="hard")
        aids = ("hints", "stand-in", "undo") if index == 3 else ()
        won = Result(1, game.id, seats, (1,), "", (1, 2), standings, 100, "family", aids)
        for number, occasion in enumerate(occasions):
            path = find_home().records / f"{game.id}-{letter}{number}.json"
            write_record(path, replace(won, occasion=occasion, goal_reached=True))


def test_a_medal_is_news_once_for_each_person_and_hangs_on_the_box():
    screen = Screen()
    assert finish(screen, won_against("easy")).startswith("A bronze medal for Ann.")
    assert finish(screen, won_against("easy")) is None
    bob = Player("Bob", "green", "human")
    assert finish(screen, won_against("normal", bob)).startswith("A silver medal for Bob.")
    assert finish(screen, won_against("easy", bob)) is None
    assert Medals(screen.app).words(GAME) == "Bronze and silver medals"
    assert Medals(screen.app).words(CATALOGUE["paperboy"]) == ""


def test_a_win_that_earns_no_medal_says_why():
    screen = Screen()
    assert finish(screen, won_against("easy"), "hints").endswith("It was played with hints.")
    changed = won_against("easy", options={"line": "3"})
    assert finish(screen, changed).endswith("The rules or the board were changed.")
    screen.app.records.read()
    assert Medals(screen.app).words(GAME) == ""


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_challenge_is_begun_in_one_press_and_can_be_tried_again(by):
    screen = Screen(by=by)
    for key in (GAME.id, "Medals and challenges", ("challenge", HOLD.name)):
        screen.choose(key)
    first = screen.match
    assert (first.setup.occasion.challenge, first.setup.humans) == (HOLD.name, {HOLD.seat})
    screen.play_on()
    screen.choose("Try again")
    assert not screen.match.ending
    assert replace(screen.match.setup, seed=first.setup.seed) == first.setup


def test_a_challenge_is_ticked_only_for_whoever_won_it_unaided():
    screen = Screen()
    held = next(filter(goal_reached, (attempt(GAME, HOLD, "normal", n) for n in range(20))))
    lost = next(m for n in range(20) if not goal_reached(m := attempt(GAME, HOLD, "random", n)))

    def ticked(person):
        show(screen, GoalsScene(screen.app, GAME, person))
        return any(f"{HOLD.title}, won" in label for label in screen.labels)

    assert finish(screen, lost).startswith("Challenge missed")
    assert finish(screen, held, "undo").endswith("does not count. It was played with undo.")
    assert not ticked(ANN)
    assert finish(screen, held).startswith("Challenge won")
    assert ticked(ANN)
    assert not ticked(Player("Bob", "green", "human"))


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_new_player_plays_the_deal_of_the_day(by):
    screen, day = Screen(by=by), DAY_OF[GAME.id]
    show(screen, DailyScene(screen.app, day))
    screen.choose("New player")
    screen.type("Bob")
    screen.tap(pygame.K_RETURN)
    screen.choose("save")
    screen.choose("start")
    setup = screen.match.setup
    assert (setup.names[0], setup.seed) == ("Bob", deal_of_the_day(CATALOGUE, day).seed)


def test_the_first_finish_of_a_deal_stands():
    screen, day = Screen(), DAY_OF[GAME.id]
    setup = deal_of_the_day(CATALOGUE, day).setup(ANN)
    eve = replace(setup, occasion=Occasion(day=(day - timedelta(1)).isoformat()))
    finish(screen, played_by(eve, "random"))
    assert finish(screen, played_by(setup, "random")).endswith("That makes 2 days in a row.")
    assert "once more" in finish(screen, played_by(setup, "normal"), "hints")
    show(screen, DailyScene(screen.app, day))
    assert screen.scene.focus.find(("row", "ann")).label.startswith("Ann. Lost in")
    assert not any("hints" in label for label in screen.labels)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_game_has_room_for_its_goals_and_its_deal(size):
    for game in CATALOGUE:
        crowd_the_records(game)
    screen, found = Screen(size=size, text_size="double"), set()
    for game in CATALOGUE:
        for scene in (GoalsScene(screen.app, game), DailyScene(screen.app, DAY_OF[game.id])):
            show(screen, scene)
            found.update(f"{game.id}: {fault}" for fault in faults(screen))
    assert sorted(found) == []


def test_the_monkey_does_no_harm():
    crowd_the_records(GAME)
    screen, rng = Screen(size=(960, 540)), Random(1)
    for _ in range(5):
        for scene in (GoalsScene(screen.app, GAME), DailyScene(screen.app, DAY_OF[GAME.id])):
            show(screen, scene)
            for _ in range(12):
                if scene in screen.app.stack.scenes:
                    fidget(screen, rng)
            assert screen.spots
