"""The strip under the shelves, which narrows the library and can pick a game from what is left."""

from collections.abc import Callable
from functools import partial

from engine.geometry import Box
from engine.rules.choosing import Wishes
from engine.rules.setup import COLOURS
from engine.ui.widgets import Action, Ui

_PEOPLE = (None, *range(2, len(COLOURS) + 1))
_MINUTES = (None, 5, 10, 20)
_SKILL = {None: "Luck or skill", False: "More luck", True: "More skill"}


def draw_wishes(
    ui: Ui, area: Box, wishes: Wishes, change: Callable[[Wishes], None], surprise: Action
) -> None:
    def wish(name: str, value: int | None) -> None:
        change(Wishes._make({**wishes._asdict(), name: value}.values()))

    people, minutes, skill, last = area.columns(4, 8)
    ui.chooser(
        ("wish", "people"),
        people,
        _PEOPLE,
        wishes.people,
        partial(wish, "people"),
        lambda count: f"{count} people" if count else "Any number",
        name="People",
    )
    ui.chooser(
        ("wish", "minutes"),
        minutes,
        _MINUTES,
        wishes.minutes,
        partial(wish, "minutes"),
        lambda most: f"Up to {most} min" if most else "Any length",
        name="Time",
    )
    ui.chooser(
        ("wish", "skill"),
        skill,
        list(_SKILL),
        wishes.skill,
        partial(wish, "skill"),
        _SKILL.__getitem__,
        name="Kind of game",
    )
    ui.button("Surprise me", last, surprise, key="surprise", icon="shuffle", size=16, aside=True)
