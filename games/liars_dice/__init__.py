"""Liar's Dice and Liar's Dice 2.0: two games of bids and bluffs, with dice under cups."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number, switch
from engine.rules.parts import Parts

_DICE = number(
    "dice",
    (5, 3, 4, 6),
    "Dice each",
    "Everyone starts with {} dice under their cup.",
    within=(1, 10),
    meanings={1: "Everyone starts with a single die."},
)
_BRISK = {"length": "short", "change": "with-bid", "ties": "play-on"}

GAMES = (
    Game(
        id="liars-dice",
        title="Liar's Dice",
        blurb="Peek under your cup, bid on everyone’s dice, and call out the liar.",
        players=(2, 8),
        minutes=5,
        skill=100,
        options=(
            switch(
                "lives",
                "Lives",
                "Whoever loses a round pays a life, and keeps all their dice.",
                off="Whoever loses a round pays a die, and has fewer to bid with.",
            ),
            switch(
                "blind-caller",
                "Blind caller",
                "Whoever calls Liar! rightly may not look at their dice in the next round.",
                off="Whoever calls Liar! rightly looks at their next dice as usual.",
                rare=True,
            ),
            switch(
                "costly-call",
                "Costly call",
                "A wrong Liar! is fined in lives: in place of the die, or on top of the life.",
                off="A wrong Liar! costs the same as any other lost round.",
                rare=True,
            ),
            switch(
                "penny",
                "The penny",
                "Once a game, on your turn, make the leader show their dice to the table.",
                off="Nobody has a penny with which to lift the leader’s cup.",
            ),
            switch(
                "dime",
                "The dime",
                "Once a game, stop the winner of a round from looking at their dice in the next.",
                off="Nobody has a dime with which to blindfold a round’s winner.",
            ),
            _DICE,
            number(
                "lives-each",
                (5, 3, 4, 7),
                "Lives each",
                "With Lives or Costly call, everyone starts with {} lives.",
                within=(1, 10),
                rare=True,
                meanings={1: "With Lives or Costly call, everyone has a single life."},
            ),
            number(
                "fine",
                (1, 2, 3),
                "Costly call’s fine",
                "With Costly call, the fine for a wrong Liar! is {} lives.",
                within=(1, 5),
                rare=True,
                meanings={1: "With Costly call, the fine for a wrong Liar! is one life."},
            ),
        ),
        presets=(
            Preset(
                "family",
                "Lose lives and keep your dice, and spend a penny to lift the leader’s cup.",
                {"lives": "on", "penny": "on"},
                minutes=6,
            ),
            Preset("quick", "Three dice each, and no house rules.", {"dice": "3"}, minutes=3),
        ),
        turn="round",
        daily_since=ALWAYS,
        unpack=Parts(__name__, "classic.LiarsDice", challenges="CLASSIC"),
        table="games.liars_dice.table.table:LiarsDiceTable",
        help=Path(__file__).with_name("help.md"),
    ),
    Game(
        id="liars-dice-2",
        title="Liar's Dice 2.0",
        blurb="Dice lie in the middle, losers pay winners, and your last die is wild.",
        players=(2, 8),
        minutes=25,
        skill=100,
        options=(
            choice(
                "centre",
                "Centre",
                {
                    "open": "The dice in the centre lie open for all to count.",
                    "covered": "The dice in the centre stay covered until a challenge.",
                },
            ),
            choice(
                "raise",
                "Raising",
                {
                    "strict": "In a raise, neither the quantity nor the face may fall.",
                    "face-resets": "A higher face may take any quantity.",
                },
                rare=True,
            ),
            choice(
                "length",
                "Length",
                {
                    "full": "The game goes on until one player has won every die.",
                    "short": "Most dice wins, when someone is out or the rounds are up.",
                },
            ),
            _DICE,
            number(
                "rounds",
                (20, 7, 15, 30),
                "Rounds",
                "A short game ends after round {}, if nobody is out before.",
                within=(1, 100),
            ),
            number(
                "centre-dice",
                (5, 0, 3, 8),
                "Centre dice",
                "{} dice lie in the centre, and count toward every bid.",
                within=(0, 10),
                rare=True,
                meanings={
                    0: "No dice lie in the centre.",
                    1: "One die lies in the centre, and counts toward every bid.",
                },
            ),
            choice(
                "change",
                "Changing a die",
                {
                    "before-bids": "Everybody is asked about a change before the bidding starts.",
                    "with-bid": "A change goes with your first bid. The next player may doubt it.",
                },
                rare=True,
            ),
            choice(
                "ties",
                "Ties",
                {
                    "shared": "Players who are level at the end of a short game share the win.",
                    "play-on": "A short game goes on until one player has most dice.",
                },
                rare=True,
            ),
        ),
        presets=(
            Preset(
                "family",
                "Most dice after fifteen rounds wins. If your dice all differ, you may turn one.",
                _BRISK | {"rounds": "15"},
                minutes=8,
            ),
            Preset(
                "quick",
                "Three dice each and seven rounds, so a wild last die is never far off.",
                _BRISK | {"dice": "3", "rounds": "7"},
                minutes=4,
            ),
        ),
        turn="round",
        daily_since=ALWAYS,
        unpack=Parts(__name__, "second.LiarsDice2", challenges="SECOND"),
        table="games.liars_dice.table.table:LiarsDiceTable",
        help=Path(__file__).with_name("help-2.md"),
    ),
)
