"""The words of a hint in 4 Tile."""

from engine.rules.asks import Decision
from games.four_tile.bots.deals import distance
from games.four_tile.bots.levels import best_deal
from games.four_tile.rules import moves
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.state import State
from games.four_tile.rules.tokens import COLOURS, covers, in_words


def explain(rules: FourTile, view: State, ask: Decision, move: str) -> str:
    verb, _, word = move.partition(" ")
    match verb:
        case "start":
            return "Start on the ringed corner. The tiles ahead of it suit the target."
        case "go" if view.offers:
            return "Roll. You have made an offer in this turn, and the rest can wait."
        case "demand":
            return f"Demand one more {word}: the deal may well be worth that much to them."
        case "go":
            return "Roll. No deal is in sight that helps you and that a rival should take."
        case "accept" | "refuse":
            return _answer(view, ask.seat, accept=verb == "accept")
        case "aim":
            racks = [distance(view.tokens[rival], view.target) for rival in view.rivals()]
            if distance(view.tokens[int(word) - 1], view.target) == min(racks):
                return "Aim at the ringed rack: no rival is nearer to winning."
            return "Aim at the ringed rack: a hit there helps your chances most."
        case "take" | "lose":
            colour = COLOURS.index(word)
            short = view.target[colour] - view.tokens[ask.seat][colour]
            if verb == "lose":
                return (
                    f"Lose a {word}: {'it is spare' if short < 0 else 'it will be missed least'}."
                )
            reason = f"you need {short} more" if short > 0 else "it is the best of what is there"
            return f"Take a {word}: {reason}."
        case "cancel" | "drop":
            return "Take that off the tray: there is a better way to use this turn."
    if verb == "offer":
        return "Make the offer: it brings you nearer, and the rival has reason to take it."
    step = f"{'Give' if verb == 'give' else 'Ask for'} a {move.split(' ')[-1]}"
    goal, draft = best_deal(rules, view), moves.amended(view.deal, move)
    if not (covers(goal.give, draft.give) and covers(goal.want, draft.want)):
        return f"{step}, to build a deal."
    return f"{step}. A deal of {in_words(goal.give)} for {in_words(goal.want)} helps you both."


def _answer(view: State, seat: int, *, accept: bool) -> str:
    assert view.deal.rival is not None
    after = view.deal.settled(view.tokens[view.seat], view.tokens[view.deal.rival])
    mine, theirs = after if seat == view.seat else after[::-1]
    if not accept and covers(theirs, view.target):
        return "Refuse: this deal would hand them the game."
    if accept:
        wins = covers(mine, view.target)
        return "Accept: it wins the game." if wins else "Accept: it betters your chances."
    if distance(mine, view.target) >= distance(view.tokens[seat], view.target):
        return "Refuse: it would bring you no nearer to the target."
    return "Refuse: it helps you, but it helps them too much."
