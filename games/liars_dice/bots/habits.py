"""The rules of thumb that people play by. Each part of a turn can be played in a few styles."""

from math import sqrt

from games.liars_dice.rules.odds import Count

Chances = tuple[float, ...]
"""One for each style of a part."""

PATIENCE = (0.2, 0.8, 1.4)  # how far a bid must be above the likely count to be called
SLIPS = 0.15  # how often anybody does something else

# How common each style is taken to be, before anything has been seen.
OPENINGS = (0.15, 0.25, 0.6)  # the face that is held fewest of, any face, or the safest
RAISES = (0.05, 0.1, 0.55, 0.3)  # the same, or the face of the last bid
QUANTITIES = (0.6, 0.4)  # the least that is allowed, or about as many as are likely
CALLS = (0.35, 0.4, 0.25)  # by PATIENCE
PARTS = (OPENINGS, RAISES, QUANTITIES, CALLS)


def of_calling(count: Count, quantity: int, face: int) -> Chances:
    """That this bid is called."""
    if (true := count.chance(quantity, face)) in (0, 1):
        return (SLIPS / 5 if true else 1 - SLIPS / 5,) * len(PATIENCE)
    above = (quantity - count.expected(face)) / (0.5 + 0.37 * sqrt(count.unseen))
    urges = (2 * (above - patience) for patience in PATIENCE)
    return tuple([0.5 + 0.5 * urge / sqrt(1 + urge * urge) for urge in urges])


def of_face(face: int, own: Count, public: Count, lowest: dict[int, int], last: int) -> Chances:
    """That a bid is on this face. `last` is the face of the bid before, or 0."""
    lacks = [public.sure[each] - own.sure[each] for each in lowest]
    safety = [own.sure[each] - least for each, least in lowest.items()]
    at, anyhow = list(lowest).index(face), 1 / len(lowest)
    styles = [_if_best(at, lacks), anyhow, _if_best(at, safety)]
    if last:
        styles.append(face == last if last in lowest else anyhow)
    return tuple([SLIPS * anyhow + (1 - SLIPS) * chance for chance in styles])


def of_quantity(quantity: int, face: int, count: Count, least: int) -> Chances:
    likely = count.sure[face] + count.unseen // 6
    bold = ((quantity == max(least, likely)) + (quantity == max(least, likely + 1))) / 2
    return tuple([SLIPS / 4 + (1 - SLIPS) * chance for chance in (quantity == least, bold)])


def _if_best(at: int, likings: list[int]) -> float:
    return 1 / likings.count(likings[at]) if likings[at] == max(likings) else 0
