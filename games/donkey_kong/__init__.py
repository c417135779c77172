"""Donkey Kong Classic: a race up the girders, against the barrels that roll down them."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option


def _unpack() -> Workings:
    from games.donkey_kong.bots import levels
    from games.donkey_kong.rules import controller, events, layout

    return Workings(
        survey=layout.SURVEY,
        visits=controller.visits,
        rules=controller.DonkeyKong,
        narrate=events.narrate,
        bots={"easy": levels.easy, "normal": levels.normal, "hard": levels.hard},
        explain=levels.explain,
        advice=controller.advice,
    )


GAMES = (
    Game(
        id="donkey-kong",
        title="Donkey Kong Classic: Damsel in Distress",
        blurb="Race up the girders to the princess while the ape rolls barrels down at you.",
        players=(2, 4),
        minutes=5,
        options=(
            Option(
                "ladders",
                ("jump", "climb"),
                "Ladders",
                "Jump up from a ladder's foot, or choose any that you pass and climb rung by rung.",
            ),
            Option(
                "barrels",
                ("every-turn", "every-round"),
                "Barrels roll",
                "After each climber's turn, or only once everybody has had one.",
            ),
        ),
        unpack=_unpack,
        table="games.donkey_kong.table.table:DonkeyKongTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
