"""`parlour replay`"""

from engine.commands.terminal import say, say_json
from engine.rules.asks import Decision, Ending
from engine.rules.controller import Eyes
from engine.rules.match import Match


def run(match: Match, *, at: int, eyes: Eyes, as_json: bool) -> int:
    """Tell the game up to a position, as these eyes saw it."""
    setup, ask = match.setup, match.positions[at].ask
    history = [remark.text for remark in match.history(eyes, at)]
    winners = ask.winners if isinstance(ask, Ending) else None
    stopped = match.stopped and winners is not None  # then every secret counts, as in the results
    counted = match.standings if stopped else match.rules.standings(match.view(eyes, at))
    standings = [standing.text for standing in counted]
    if as_json:
        report = {
            "game": setup.game.id,
            "seats": [{"name": player.name, "kind": player.kind} for player in setup.players],
            "options": dict(setup.options),
            "at": at,
            "moves": len(match.log),
            "history": history,
            "standings": standings,
            "to_move": ask.seat + 1 if isinstance(ask, Decision) else None,
            "finished": winners is not None,
            "winners": [seat + 1 for seat in winners or ()],
        }
        say_json(report | {"stopped": True} if stopped else report)
        return 0
    lines = [f"{setup.game.title}, after {at} of {len(match.log)} moves", "", *history, ""]
    lines += [f"{name}: {text}" for name, text in zip(setup.names, standings, strict=True)]
    if stopped:
        lines.append("The players stopped here.")
    if winners is not None:
        lines.append(setup.verdict(winners))
    say(*lines)
    return 0
