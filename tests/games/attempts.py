"""Attempts at challenges, with a computer level or a small strategy in the person's seat."""

from itertools import product

from msgspec.structs import replace

from engine.lab.playout import play_out
from engine.rules.goals import arrange_challenge
from engine.rules.match import Match
from engine.rules.setup import Player
from games.four_tile.bots.deals import towards
from games.four_tile.rules.state import Phase
from games.four_tile.rules.tokens import COLOURS, NO_DEAL, ONE, Deal
from games.liars_dice.rules.moves import FACES, PRETEND, bid
from tests.matches import CATALOGUE, with_bots

ANN = Player("Ann", "red", "human")


def level(game_id, name):
    return CATALOGUE[game_id].workings.bots[name]


def trader(rules, view, ask, rng):
    """In 4 Tile: offers spare tokens that a rival lacks, for one that it lacks itself."""
    if view.phase is not Phase.TRADE:
        return level("four-tile", "normal")(rules, view, ask, rng)
    mine, target = view.tokens[ask.seat], view.target
    for rival, spare, wanted in product(view.rivals(), range(4), range(4)):
        theirs = view.tokens[rival]
        count = min(mine[spare] - target[spare], target[spare] - theirs[spare])
        helps_them = count > (theirs[wanted] <= target[wanted])
        if mine[wanted] < target[wanted] and theirs[wanted] and helps_them:
            give = tuple(count * each for each in ONE[spare])
            return towards(view.deal, Deal(give, ONE[wanted], rival))
    return towards(view.deal, NO_DEAL)


def haggler(rules, view, ask, rng):
    """In 4 Tile: answers an offer by demanding whatever the other player has most of."""
    if demands := [move for move in ask.moves if move.startswith("demand")]:
        return max(demands, key=lambda m: view.tokens[view.seat][COLOURS.index(m.split()[1])])
    return level("four-tile", "normal")(rules, view, ask, rng)


def bluffer(rules, view, ask, rng):
    """In Liar's Dice: opens the first rounds on a face that it does not hold."""
    lacking = [bid(1, face) for face in FACES if face not in view.hands[ask.seat]]
    if lacking and view.round <= 2 and not view.bids:
        return lacking[0]
    return level("liars-dice", "hard")(rules, view, ask, rng)


def faker(rules, view, ask, rng):
    """In Liar's Dice 2.0: pretends to turn a die whenever it cannot really do so."""
    if PRETEND in ask.moves and not any(move.startswith("turn") for move in ask.moves):
        return PRETEND
    return level("liars-dice-2", "hard")(rules, view, ask, rng)


STRATEGIES = {
    "done-deal": trader,
    "fair-exchange": trader,
    "name-your-price": haggler,
    "straight-face": bluffer,
    "faker": faker,
}


def played_by(setup, player):
    """The finished match, as if its person had played as this level or strategy does."""
    game, kind = setup.game, player
    if callable(player):
        game, kind = with_bots(game, strategy=player), "strategy"
    players = tuple(replace(each, kind=kind) if each.human else each for each in setup.players)
    log, _ = play_out(replace(setup, game=game, players=players), setup.make_rules())
    return Match(setup, log)


def attempt(game, challenge, player, seed, person=ANN):
    return played_by(arrange_challenge(game, challenge, person, seed), player)
