from engine.rules.setup import Player
from games.liars_dice.table.figures import figures_of
from tests.listener import Listener
from tests.matches import start


def listen(game, seats, *log, **options):
    return Listener(start(game, seats, options, log=["opener 1", *log]), lessons=False)


def test_a_bid_says_how_many_it_needs_of_the_dice_out_of_sight():
    listener = listen("liars-dice", ["human", "easy"], "roll 4 2 4 6 4 1 1 2 3 5")
    assert listener.press("f5") == ["You have 3 fours, 1 two and 1 six."]
    listener.choose("Quantity 3")
    assert {"Bid 3 fours, certain", "Bid 3 twos, needs 2 more among 5 hidden dice"} <= set(
        listener.names
    )


def test_among_people_a_bid_counts_no_dice_under_a_cup_until_a_penny_lifts_it():
    log = "roll 4 2 4 6 4 1 1 2 3 5", "bid 2 fours"
    listener = listen("liars-dice", 2, *log, penny="on")
    assert "Bid 3 ones, needs 3 among 10 hidden dice" in listener.names
    assert "Ruby shows 3 fours, 1 two and 1 six." in listener.choose("Penny")
    assert "Bid 3 fours, certain" in listener.names
    assert listener.press("f4")[0] == "Bids, latest first: Ruby 2 fours."


def test_the_centre_is_told_unasked_unless_it_is_covered():
    roll = "roll 4 2 4 6 4 1 1 2 3 5 6 6 1 6 1"
    assert "The centre has 3 sixes and 2 ones." in listen("liars-dice-2", 2, roll).heard
    covered = listen("liars-dice-2", 2, roll, centre="covered")
    assert "The centre has 5 dice, covered." in covered.heard


def test_a_player_sits_as_the_animal_of_their_portrait_and_no_animal_sits_twice():
    faces = "clock", "robot", "", "fox", "frog", "fox", "bear", "badger"
    figures = figures_of([Player("Ruby", "red", "human", face) for face in faces])
    assert (figures[3], figures[4], figures[7]) == ("fox", "toad", "badger")
    assert len(set(figures)) == 8


def test_the_question_of_a_dime_says_whom_it_would_blind():
    log = "roll 4 2 4 6 4 1 1 2 3 5", "bid 2 fours", "liar"
    heard = listen("liars-dice", 2, *log, dime="on").heard
    assert "A dime would make Ruby play the next round blind." in heard


def test_after_a_loss_everybody_hears_how_many_dice_are_left():
    listener = listen("liars-dice", 2, "roll 4 2 4 6 4 1 1 2 3 5", "bid 2 fours")
    assert "Dice left: Ruby 5, Sky 4." in listener.choose("Liar")
