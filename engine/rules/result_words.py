"""The sentences that go with a result: how long it took, what it counts for, and the run so far."""

from engine.rules.controller import highest
from engine.rules.match import Aid, Match
from engine.rules.options import settle
from engine.rules.rematch import running_score
from engine.rules.setup import Setup
from engine.rules.shipped import shipped_preset
from engine.wording import counted, listed

_AIDS: dict[Aid, str] = {"hints": "hints", "undo": "undo", "stand-in": "a stand-in"}


def caption(match: Match) -> str:
    game = match.setup.game
    if match.stopped:
        return f"{game.title}, stopped early" + f" in {game.turn} {match.turn}" * bool(match.turn)
    return f"{game.title}, in {counted(match.turn, game.turn)}"


def small_print(match: Match) -> str:
    """Whatever makes this less than a plain game, or ""."""
    setup, sentences = match.setup, []
    if setup.occasion.practice:
        sentences.append("A practice, which counts for nothing.")
    if used := [words for aid, words in _AIDS.items() if aid in match.aids]:
        sentences.append(f"Played with {listed(used)}.")
    if not (setup.occasion.challenge or shipped_preset(setup) or _as_invented(setup)):
        sentences.append(f"The rules{' or the board' * bool(setup.plan)} were changed.")
    return " ".join(sentences)


def _as_invented(setup: Setup) -> bool:
    """Whether it is a designer's game, played by the rules that its map gives."""
    game, plan = setup.game, setup.plan
    if not (game.invented and plan):
        return False
    return setup.options == settle(game.options, game.rules_of(plan.board, plan.layout).options)


def in_a_run(match: Match) -> bool:
    """Whether the game is one of a run of rematches, or could be the first of one."""
    occasion = match.setup.occasion
    return not (occasion.practice or any(occasion.words))


def run_line(match: Match) -> str:
    """How the run stands, put so as to ask for the next game."""
    wins, games = running_score(match), match.setup.occasion.earlier + 1
    ahead = highest(wins)
    if len(ahead) == len(wins):
        return "All square. Play a decider?"
    if games == 1:
        return "One game played. Best of three?" if len(wins) == 2 else "One game played. Another?"
    if len(ahead) > 1:
        return f"The lead is shared after {games} games."
    return f"{match.setup.names[ahead[0]]} leads after {games} games."
