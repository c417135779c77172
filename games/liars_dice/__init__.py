"""Liar's Dice and Liar's Dice 2.0: two games of bids and bluffs, with dice under cups."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option, switch
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="liars-dice",
        title="Liar's Dice",
        blurb="Peek under your cup, bid on everyone’s dice, and call out the liar.",
        players=(2, 8),
        minutes=15,
        options=(
            switch(
                "lives",
                "Lives",
                "Everyone has five lives, and loses one of those in place of a die.",
            ),
            switch(
                "blind-caller",
                "Blind caller",
                "Whoever calls Liar! rightly may not look at their dice in the next round.",
            ),
            switch(
                "costly-call",
                "Costly call",
                "A wrong Liar! costs one of five lives in place of a die, or two with Lives on.",
            ),
            switch(
                "penny",
                "The penny",
                "Once a game, on your turn, make the leader show their dice to the table.",
            ),
            switch(
                "dime",
                "The dime",
                "Once a game, stop the winner of a round from looking at their dice in the next.",
            ),
        ),
        turn="round",
        unpack=Parts(__name__, "classic.LiarsDice"),
        table="games.liars_dice.table.table:LiarsDiceTable",
        help=Path(__file__).with_name("help.md"),
    ),
    Game(
        id="liars-dice-2",
        title="Liar's Dice 2.0",
        blurb="Five dice lie in the middle, losers pay winners, and your last die is wild.",
        players=(2, 8),
        minutes=25,
        options=(
            Option(
                "centre",
                ("open", "covered"),
                "Centre dice",
                "The five dice in the centre lie open, or stay covered until a challenge.",
            ),
            Option(
                "raise",
                ("strict", "face-resets"),
                "Raising",
                "Strictly, the quantity never falls. Otherwise a higher face takes any quantity.",
            ),
            Option(
                "length",
                ("full", "short"),
                "Length",
                "A short game ends when someone is out, or after round 20, and most dice wins.",
            ),
        ),
        turn="round",
        unpack=Parts(__name__, "second.LiarsDice2"),
        table="games.liars_dice.table.table:LiarsDiceTable",
        help=Path(__file__).with_name("help-2.md"),
    ),
)
