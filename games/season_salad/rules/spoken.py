"""Season Salad in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.wording import counted, listed
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, SEASONS, title
from games.season_salad.rules.controller import SeasonSalad
from games.season_salad.rules.state import Phase, View


def position(
    rules: SeasonSalad, view: View, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    if view.phase in (Phase.FIRST, Phase.DEAL):
        yield "The cards are not yet dealt."
        return
    for name, cards in zip(names, view.hands, strict=True):
        yield f"{name} holds {counted(len(cards), 'card')}." if cards else f"{name} is safe."
    for season in SEASONS:
        paired = [fruit for fruit in view.bowl if SEASON_OF[fruit] == season]
        left = counted(rules.fruit_a_season - len(paired), "pair")
        yield f"{title(season)}: {left} to go" + (f", after {listed(paired)}." if paired else ".")


def hand(rules: SeasonSalad, view: View, names: Sequence[str], seat: int) -> Iterator[str]:
    cards = view.hands[seat]
    if view.phase is Phase.CHECK and view.seat == seat:
        yield f"New: {_named(rules, view, seat, cards[-1])}."
    yield f"You hold {counted(len(cards), 'card')}" + (
        ", with the Ice Cream." if ICE_CREAM in cards else "."
    )
    if seasons := [f"{cards.count(season)} {season}" for season in SEASONS if season in cards]:
        yield f"Season cards: {listed(seasons)}."
    # In the order of the alphabet, since the deck's would tell a quiz the seasons.
    if fruit := sorted(card for card in cards if card in SEASON_OF):
        yield f"Fruit: {listed(_named(rules, view, seat, card) for card in fruit)}."


def card_words(rules: SeasonSalad, view: View, seat: int, card: str) -> str:
    """`Fig of autumn, new`, `Winter, 2 cards`. The table labels a hand with these words."""
    cards, words = view.hands[seat], _named(rules, view, seat, card)
    copies = f", {cards.count(card)} cards" if cards.count(card) > 1 else ""
    new = view.phase is Phase.CHECK and view.seat == seat and cards[-1:] == (card,)
    return f"{words}{copies}{', new' * new}"


def _named(rules: SeasonSalad, view: View, seat: int, card: str) -> str:
    """A fruit tells its season only where its card shows it."""
    labelled = card in SEASON_OF and (not rules.quiz or card in view.taught[seat])
    return f"{title(card)} of {SEASON_OF[card]}" if labelled else title(card)
