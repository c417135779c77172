"""Every `family` preset between `normal` players, beside its aims: the table in docs/presets.md."""

import json
import subprocess
import sys

from engine.paths import ROOT
from tests.matches import CATALOGUE

GAMES = 1000
LONGEST_WITH_FOUR = {
    "donkey-kong": 70,
    "supreme-oil-monger": 60,
    "tyrannical-oil-monger": 60,
    "pretentiousness-and-piracy": 130,
    "four-tile": 80,
    "lunar-lander": 80,
    "rail-routes": 110,
    "liars-dice-2": 20,
}
ABOUT_GOING_OUT = ("liars-dice", "season-salad")
OF_DICE_AND_CHOICES = ("donkey-kong", "pretentiousness-and-piracy")


def playtest(game, seats):
    command = [
        sys.executable,
        ROOT / "main.py",
        "playtest",
        game.id,
        "--preset",
        "family",
        "--json",
    ]
    more = ["--seats", ",".join(["normal"] * seats), "--games", str(GAMES), "--jobs", "2"]
    return json.loads(subprocess.check_output([*command, *more]))


def row(game, seats):
    """A figure that misses its aim is bold."""
    run = playtest(game, seats)
    median, wins = run["turns"]["median"], run["wins"]
    tail, even = run["turns"]["p95"] / median, sum(wins) / seats
    stray = max(abs(share - even) for share in wins)
    longest = LONGEST_WITH_FOUR.get(game.id, median) if seats == 4 else median
    cells = (
        (f"{run['draws']:.0%}", run["draws"] <= 0.1),
        (f"{median}", median <= longest),
        (f"{tail:.2f}", tail <= 2.5),
        (f"{stray * 100:.1f}", stray <= 0.07),
        (f"{run['early_outs']:.0%}", run["early_outs"] <= 0.1 or game.id in ABOUT_GOING_OUT),
        (f"{run['choices']:.0%}", run["choices"] >= 0.4 or game.id not in OF_DICE_AND_CHOICES),
    )
    figures = " | ".join(text if met else f"**{text}**" for text, met in cells)
    return f"| {game.title.split(':')[0]} | {seats} | {figures} |"


def main(*names):
    for game in (game for game in CATALOGUE if not names or game.id in names):
        for seats in sorted({game.players[0], min(4, game.players[1])}):
            print(row(game, seats), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
