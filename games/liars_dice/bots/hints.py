"""Why a move might be made, in figures that the player can check against the table."""

from engine.rules.asks import Decision
from games.liars_dice.bots.levels import Play, best_play
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.odds import Count
from games.liars_dice.rules.state import Phase, View, all_differ


def explain(rules: BiddingGame, view: View, ask: Decision, move: str) -> str:
    if view.phase is Phase.DIME:
        if move == moves.DIME:
            return "Spend the dime: the winner will have to bid and call without seeing their dice."
        return "Save the dime. There is only one, and it may be needed more later."
    if move in (moves.KEEP, moves.PRETEND) or move.startswith("turn "):
        return _change(view, ask.seat, move)
    if view.phase is Phase.DOUBT or move == moves.FAKER:
        dice = view.dice[view.announced[-1]]
        rarity = f"{dice} dice all differ in {_percent(odds.chance_all_differ(dice))} of rolls"
        if move == moves.ALLOW:
            return f"Allow it. {rarity}, and a pretence risks a die for very little."
        call = "Call Faker!" if move == moves.FAKER else "Challenge the change."
        return f"{call} {rarity}, and a pair among them wins a die."
    count = odds.count(rules, view.hands, view.centre)
    if bid := rules.meaning(move):
        return _bid(count, bid.quantity, bid.face) + _grounds(best_play(rules, view, ask), move)
    if move in rules.calls:
        call = _call(count, view.bids[-1].quantity, view.bids[-1].face, move)
        return call + _grounds(best_play(rules, view, ask), move)
    return "Spend the penny: seeing the leader’s dice settles part of the count, and costs no turn."


def _grounds(play: Play, move: str) -> str:
    """What the odds leave out: that the move was drawn by lot, or is aimed at a habit."""
    share = play.mix.get(move, 0)
    if share > 0.9:
        return " This allows for the habits that lifted cups have shown." * play.leans
    why = "Against the habits seen" if play.leans else "To stay hard to read"
    return f" {why}, do it {_percent(share)} of the time."


def _bid(count: Count, quantity: int, face: int) -> str:
    opening, wanted = f"Bid {moves.so_many(quantity, face)}", quantity - count.sure[face]
    if wanted <= 0:
        return f"{opening}. The dice in sight make it true, so any call of it as a lie must lose."
    chance = count.chance(quantity, face)
    needs = f"It needs {wanted} of the {moves.dice(count.unseen)} out of sight"
    if not count.sure[face]:
        opening += ", though none is in sight"
    return f"{opening}. {needs}: {_percent(chance)} by the odds alone."


def _call(count: Count, quantity: int, face: int, call: str) -> str:
    true, wanted = count.chance(quantity, face), quantity - count.sure[face]
    if call == moves.SPOT_ON:
        exact = true - count.chance(quantity + 1, face)
        figure = f"By the odds alone, exactly {moves.so_many(quantity, face)} is {_percent(exact)}"
        return f"Call Spot on! {figure}."
    opening = "Call Liar!" if call == moves.LIAR else "Challenge."
    if wanted <= 0:
        return f"{opening} It will lose, for the dice in sight already make the bid true."
    needs = f"The bid needs {wanted} of the {moves.dice(count.unseen)} out of sight"
    return f"{opening} {needs}. By the odds alone it fails {_percent(1 - true)} of the time."


def _change(view: View, seat: int, move: str) -> str:
    honest = all_differ(view.hands[seat])
    if move == moves.KEEP:
        why = "Rivals learn nothing" if honest else "They do not all differ"
        return f"Keep the dice. {why}, and a silent player cannot be challenged."
    if move == moves.PRETEND:
        risk = "wins a die, since they did all differ" if honest else "costs a die"
        return f"Pretend to change a die. It muddies the count, and a challenge {risk}."
    pair = "That makes a pair, and a" if int(move[-1]) in view.hands[seat] else "A"
    return f"{move.capitalize()}. {pair} rival who challenges an honest change loses a die."


def _percent(chance: float) -> str:
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
