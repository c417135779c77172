"""4 Tile: circle a tiled courtyard, and collect or trade for tokens of four colours."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Terms, switch


def _advice(terms: Terms) -> str:
    if terms.players > 2 and not terms.switch("trading") and not terms.switch("gentle"):
        return "With no trading this many players make a long game. Gentle crosses shorten it."
    return ""


def _unpack() -> Workings:
    from games.four_tile.bots import hints, levels, rollouts
    from games.four_tile.rules import controller, events, layout

    return Workings(
        survey=layout.SURVEY,
        rules=controller.FourTile,
        narrate=events.narrate,
        bots={"easy": levels.easy, "normal": levels.normal, "hard": rollouts.hard},
        explain=hints.explain,
        visits=controller.visits,
        advice=_advice,
    )


GAMES = (
    Game(
        id="four-tile",
        title="4 Tile",
        blurb="Circle the courtyard for glazed tokens, and haggle for the colours you lack.",
        players=(2, 4),
        minutes=15,
        options=(
            switch(
                "trading",
                "Trading",
                "Before rolling, a player may offer tokens to a rival for some of theirs.",
                on=True,
            ),
            switch(
                "gentle",
                "Gentle crosses",
                "An X space breaks one token of the loser's choice, not one of every colour.",
            ),
        ),
        unpack=_unpack,
        table="games.four_tile.table.table:FourTileTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
