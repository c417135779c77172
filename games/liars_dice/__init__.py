"""Liar's Dice and Liar's Dice 2.0: two games of bids and bluffs, with dice under cups."""

from functools import partial
from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option, Terms, switch


def _suggest_short(terms: Terms) -> str:
    if terms.players < 4 or terms.options["length"] == "short":
        return ""
    return "With four or more, a full game can pass a hundred rounds. Try the short length."


def _unpack(*, second: bool) -> Workings:
    from games.liars_dice.bots import easy, hard, hints, normal
    from games.liars_dice.rules.classic import LiarsDice
    from games.liars_dice.rules.events import narrate
    from games.liars_dice.rules.second import LiarsDice2

    return Workings(
        rules=LiarsDice2 if second else LiarsDice,
        narrate=narrate,
        bots={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose},
        explain=hints.explain,
        advice=_suggest_short if second else None,
    )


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
        unpack=partial(_unpack, second=False),
        table="games.liars_dice.table.table:TavernTable",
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
        unpack=partial(_unpack, second=True),
        table="games.liars_dice.table.table:TavernTable",
        help=Path(__file__).with_name("help-2.md"),
    ),
)
