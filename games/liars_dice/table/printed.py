"""Both games of Liar's Dice on paper. Only the house rules need any pieces."""

from engine.printing.kit import Design, Kit, Note, Pieces, dice, picture
from engine.rules.setup import Setup
from games.liars_dice.rules.classic import LiarsDice
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.second import LiarsDice2

_TOKEN = 22  # millimetres


def kit(setup: Setup) -> Kit:
    rules = setup.make_rules()
    assert isinstance(rules, BiddingGame)
    bring = [f"{dice(rules.dice_each)} and a cup for each player"]
    if isinstance(rules, LiarsDice):
        return Kit(pieces=_tokens(rules), bring=bring)
    assert isinstance(rules, LiarsDice2)
    if rules.centre:
        bring.append(f"{dice(rules.centre)}{' and a cup' * rules.covered} for the centre")
    if rules.short:
        bring.append("A pencil and paper, to count the rounds")
    change = (
        "To change a die, or to pretend, reach under your cup. If you turn one, write down what "
        "it showed, and keep the note hidden in case you are challenged."
    )
    bring.append("A pencil and a slip of paper each")
    return Kit(bring=bring, notes=[Note("At a real table", [change])])


def _tokens(rules: LiarsDice) -> list[Pieces]:
    lives = rules.lives_each if rules.lives or rules.costly_call else 0
    players, blinds = rules.players, rules.blind_caller or rules.dime
    return [
        Pieces(
            name, (48, 48), [Design(art, count, picture(f"liars-dice/{art}"))], _TOKEN, note=note
        )
        for name, art, count, note in (
            ("Lives", "life", players * lives, f"{lives} for each player"),
            ("Pennies", "penny", players * rules.penny, "One for each player"),
            ("Dimes", "dime", players * rules.dime, "One for each player"),
            ("Blindfold", "blindfold", int(blinds), "For the cup of whoever may not look"),
        )
    ]
