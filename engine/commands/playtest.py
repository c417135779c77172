"""`parlour playtest`"""

import json
import time
from typing import Any

from tqdm import tqdm

from engine.lab.playout import MOVE_LIMIT
from engine.lab.playtest import Playtest, Tally


def run(test: Playtest, *, jobs: int, as_json: bool) -> int:
    started, tally = time.perf_counter(), Tally()
    with tqdm(total=test.games, unit=" games", leave=False, disable=None) as progress:
        for batch in test.run(jobs):
            tally.add(batch)
            progress.update(batch.games)
    figures = _figures(test, tally, time.perf_counter() - started)
    print(json.dumps(figures, indent=2) if as_json else _prose(test, figures))
    return 0


def _figures(test: Playtest, tally: Tally, seconds: float) -> dict[str, Any]:
    return {
        "games": tally.games,
        "finished": tally.finished,
        "turns": {
            "mean": tally.mean_turns(),
            "median": tally.percentile(0.5),
            "p95": tally.percentile(0.95),
        },
        "wins": [tally.wins[entry] / tally.games for entry in range(len(test.setup.players))],
        "draws": tally.draws / tally.games,
        "moves": tally.moves,
        "seconds": round(seconds, 3),
        "seed": test.setup.seed,
        "move_limit": MOVE_LIMIT,
    }


def _prose(test: Playtest, figures: dict[str, Any]) -> str:
    lines = [f"{test.setup.game.title}: {figures['games']} games, seed {figures['seed']}"]
    if cut_off := figures["games"] - figures["finished"]:
        lines.append(f"Cut off after {MOVE_LIMIT} moves: {cut_off}")
    if figures["finished"]:
        lines.append(
            "Turns: mean {mean:.1f}, median {median}, p95 {p95}".format(**figures["turns"])
        )
    what = "Entry" if test.rotate else "Seat"
    for number, (player, share) in enumerate(zip(test.setup.players, figures["wins"], strict=True)):
        lines.append(f"{what} {number + 1} ({player.kind}) wins {share:.1%}")
    lines.append(f"Drawn: {figures['draws']:.1%}")
    lines.append(f"{figures['moves']} moves in {figures['seconds']:.1f} s")
    return "\n".join(lines)
