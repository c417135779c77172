"""Donkey Kong in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.rules.spoken import DOWN, LEFT, RIGHT, UP, Place, Way
from engine.wording import counted, listed
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.odds import chance_of_safety
from games.donkey_kong.rules.places import START, Site
from games.donkey_kong.rules.state import State


def glance(rules: DonkeyKong, view: State, names: Sequence[str], seat: int | None) -> Iterator[str]:
    if view.contest:
        return
    site = rules.site
    for name, place in zip(names, view.climbers, strict=True):
        yield f"{name} is {'with' if place == site.princess else 'on'} {_called(site, place)}."
    if view.barrels:
        barrels = listed(_called(site, place) for place in sorted(set(view.barrels)))
        yield f"{'Barrels' if len(view.barrels) > 1 else 'A barrel'} on {barrels}."


def position(
    rules: DonkeyKong, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    yield from glance(rules, view, names, seat)
    if ladders := listed(
        f"{foot} to {top}" for foot, top in sorted(rules.site.ladder_tops.items())
    ):
        yield f"Ladders: {ladders}."
    yield f"The princess waits after {rules.site.last}."


def places(
    rules: DonkeyKong, view: State, names: Sequence[str], seat: int | None
) -> Iterator[Place]:
    site = rules.site
    keys = [f"move {name}" for name in site.names]
    feet = {top: foot for foot, top in site.ladder_tops.items()}
    up, down = (site.up_ladder, site.down_ladder) if rules.climbing else (site.ladder_tops, feet)
    for place in range(len(keys) if rules.climbing else site.princess + 1):
        facts = (
            _called(site, place).removeprefix("the ").capitalize(),
            listed(name for name, at in zip(names, view.climbers, strict=True) if at == place),
            counted(view.barrels.count(place), "barrel") * (place in view.barrels),
            f"ladder up to {site.ladder_tops[place]}" if place in site.ladder_tops else "",
            f"top of the ladder from {feet[place]}" if place in feet else "",
        )
        leads = {UP: up.get(place), DOWN: down.get(place)}
        if not site.is_rung(place):
            leads[RIGHT] = place + 1 if place < site.princess else None
            leads[LEFT] = place - 1 if place else None
        ways = tuple(Way(keys[to], arrow) for arrow, to in leads.items() if to is not None)
        home = seat is not None and view.climbers[seat] == place
        yield Place(keys[place], ", ".join(filter(None, facts)), ways, home)


def stop_words(rules: DonkeyKong, view: State, place: int) -> str:
    """`Stop on 12, 9 steps to go, a barrel may hit`"""
    site = rules.site
    if place == site.princess:
        return "Go to the princess"
    safety = 0 if place in view.barrels else chance_of_safety(rules, view, place)
    risk = "safe" if safety == 1 else f"a barrel {'may' if safety else 'will'} hit"
    return (
        f"Stop on {_called(site, place)}, {counted(site.steps_left[place], 'step')} to go, {risk}"
    )


def _called(site: Site, place: int) -> str:
    if site.is_rung(place):
        ladder = site.ladder_of(place)
        return f"rung {site.rungs[ladder].index(place) + 1} from {ladder.foot} to {ladder.top}"
    return f"the {site.names[place]}" if place in (START, site.princess) else str(place)
