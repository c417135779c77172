"""Pretentiousness and Piracy in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.rules.spoken import LEFT, RIGHT, Place, Way
from engine.wording import counted, listed
from games.pretentiousness_and_piracy.rules import captions
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness, distances
from games.pretentiousness_and_piracy.rules.events import dollars
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.state import Phase, State
from games.pretentiousness_and_piracy.rules.ways import too_dear


def glance(
    rules: Pretentiousness, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    if view.phase not in (Phase.STEER, Phase.HELM, Phase.BUY, Phase.CALL, Phase.SELL):
        return
    size, mover = len(rules.plots), view.mover
    if view.phase is Phase.HELM:
        for steps in distances(view.dice):
            step = (view.pirate + steps) % size
            raid = captions.describe_raid(rules, view, step, names)
            yield f"Sail {steps}: {rules.names.titles[step]}. {raid}"
        return
    yield f"{names[view.seat]} has {dollars(mover.cash)}."
    if view.phase is Phase.STEER:
        for steps in distances(view.dice):
            step = (mover.at + steps) % size
            dear = ", too dear" * too_dear(rules, view, step)
            yield f"Go {steps}: {space_words(rules, view, names, view.seat, step)}{dear}."
    elif view.phase is Phase.BUY:
        yield captions.offer(rules, view, names)
    elif view.phase is Phase.SELL:
        yield f"The rent is {dollars(sum(r for _, r in rules.rents(view, view.seat, mover.at)))}."
    elif rules.is_last_round(view):
        yield "It is too late to win a heart."
    else:
        yield f"A stay wins {counted(rules.hearts_for_visit(view), 'heart')}."


def position(
    rules: Pretentiousness, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    called = rules.names.at
    for owner in view.in_play:
        suitor = view.suitors[owner]
        hearts = counted(suitor.hearts, "heart") + ", charmed" * suitor.charmed
        gems = counted(len(view.holdings(owner)), "gem")
        yield f"{names[owner]} is at {called(suitor.at)}: {dollars(suitor.cash)}, {hearts}, {gems}."
    raid = None if view.cause else rules.next_raid(view)
    sails = "no more" if raid is None else f"after round {raid}"
    yield f"The pirate is at {called(view.pirate)}, and sails {sails}."
    day = f" of {rules.wedding_day}" * bool(rules.wedding_day)
    yield f"Round {view.round}{day}, with {counted(len(rules.vacant(view)), 'space')} vacant."


def hand(rules: Pretentiousness, view: State, names: Sequence[str], seat: int) -> Iterator[str]:
    if seat < len(view.suitors):
        suitor, titles, steps = view.suitors[seat], rules.names.titles, view.holdings(seat)
        gems = listed(f"{steps.count(step)} at {titles[step]}" for step in dict.fromkeys(steps))
        yield f"You have {dollars(suitor.cash)}, and live at {titles[suitor.home]}."
        yield f"Gems: {gems or 'none'}."


def places(
    rules: Pretentiousness, view: State, names: Sequence[str], seat: int | None
) -> Iterator[Place]:
    size = len(rules.plots)
    here = view.suitors[seat].at if seat is not None and seat < len(view.suitors) else None
    for step in range(size):
        ways = Way(("space", (step + 1) % size), RIGHT), Way(("space", (step - 1) % size), LEFT)
        words = f"{space_words(rules, view, names, seat, step)}, space {step + 1}"
        yield Place(("space", step), words, ways, step == here)


def space_words(
    rules: Pretentiousness, view: State, names: Sequence[str], seat: int | None, step: int
) -> str:
    """`Meryton, pirate here, rent $50, gem $250, Sky has 2`"""
    plot, owners = rules.plots[step], view.gems[step]
    facts = [rules.names.titles[step], "pirate here" * (step == view.pirate)]
    if seat is not None and (rent := sum(rent for _, rent in rules.rents(view, seat, step))):
        facts.append(f"rent {dollars(rent)}")
    match plot.site:
        case Site.BENNETS:
            facts.append(f"a stay wins {counted(rules.affection, 'heart')}")
        case Site.CATHERINE:
            facts.append(f"gives {dollars(plot.pays)}")
        case Site.MONEY:
            facts.append(f"pays {dollars(plot.pays)} for each gem at home")
        case Site.HEART:
            facts.append(f"{rules.charm} times the next hearts")
        case _:
            facts.append("full" if len(owners) >= plot.room else f"gem {dollars(plot.price)}")
            facts += "vacant" * (not owners), "prime" * plot.prime
    facts += (f"{names[owner]} has {owners.count(owner)}" for owner in sorted(set(owners)))
    facts += (f"{names[s]}’s home" for s in view.in_play if view.suitors[s].home == step)
    facts += (f"{names[s]} here" for s in view.in_play if view.suitors[s].at == step)
    return ", ".join(filter(None, facts))
