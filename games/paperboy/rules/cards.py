"""The deck, and what a hand is worth towards a set."""

from collections.abc import Sequence

SETS = (
    ("house", "bike", "paper", "fence"),
    ("rock", "hydrant", "dog", "man"),
    ("window", "car", "tree", "mailbox"),
)
SET_NAMES = ("Route", "Hazards", "Targets")
SET_OF = {card: number for number, cards in enumerate(SETS) for card in cards}

TRUMP = "trump"
FACE_DOWN = "?"

Hand = tuple[str, ...]


def full_deck(copies: int, trumps: int) -> tuple[str, ...]:
    return tuple(sorted([*SET_OF] * copies + [TRUMP] * trumps))


def title(card: str) -> str:
    return {"hydrant": "fire hydrant", "man": "old man"}.get(card, card)


def progress(hand: Sequence[str]) -> list[int]:
    """How many of each set's four cards are in this hand."""
    counts = [0] * len(SETS)
    for card in {*hand}:
        if card in SET_OF:
            counts[SET_OF[card]] += 1
    return counts


def nearest_set(hand: Sequence[str]) -> int:
    counts = progress(hand)
    return counts.index(max(counts))


def wanted(hand: Sequence[str]) -> list[str]:
    """The cards that this hand lacks of its nearest set."""
    return [card for card in SETS[nearest_set(hand)] if card not in hand]


def whole_set(hand: Sequence[str]) -> int | None:
    """The set that this hand is, if it is one."""
    counts = progress(hand)
    return counts.index(4) if 4 in counts else None


def least_useful(hand: Sequence[str], among: Sequence[int] = ()) -> int:
    """The place of the card that is missed least: a double, then a stray, then a trump."""

    def worth_without(place: int) -> tuple[int, bool, list[int]]:
        rest = (*hand[:place], *hand[place + 1 :])
        counts = sorted(progress(rest), reverse=True)
        return counts[0], TRUMP in rest, counts

    return max(among or range(len(hand)), key=worth_without)


def spare_place(hand: Sequence[str]) -> int:
    """The place of the least useful card that the hand's nearest set can do without."""
    kept = SETS[nearest_set(hand)] if max(progress(hand)) > 1 else ()
    spares = [at for at, card in enumerate(hand) if card not in kept or hand.count(card) > 1]
    return least_useful(hand, spares)
