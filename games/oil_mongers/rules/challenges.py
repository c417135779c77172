"""The challenges of the Oil Mongers."""

from engine.rules.challenge import Attempt, Challenge
from games.oil_mongers.rules import events as ev


def _walled_in(attempt: Attempt) -> bool:
    retired = [each.seat for each in attempt.every(ev.Retired) if not each.out_of_pipes]
    return attempt.won and bool(retired) and retired[0] != attempt.seat


def _filled_a_gap(attempt: Attempt) -> bool:
    return attempt.won and any(laid.filled.bit_count() >= 3 for laid in attempt.own(ev.Laid))


SUPREME = (
    Challenge(
        name="first-oil",
        title="First oil",
        goal="Tap four wells.",
        lesson="Several players may tap one well. Head for wells that lie close together, and "
        "save tees and crosses for where the way forks.",
        met=lambda attempt: len(attempt.own(ev.Tapped)) >= 4,
        rivals=("easy",),
        preset="family",
        options={"ending": "played-out"},
    ),
    Challenge(
        name="walled-in",
        title="Walled in",
        goal="Make your rival retire before you do, and win.",
        lesson="Your pipes are walls. With one line each, a pipe laid in front of your rival’s "
        "last open end stops them for good.",
        met=_walled_in,
        rivals=("easy",),
        preset="family",
        options={"lines": "1", "ending": "played-out"},
    ),
    Challenge(
        name="land-grab",
        title="Land grab",
        goal="Beat a rival who plans ahead, from the second seat.",
        lesson="A well behind your own wall can wait. Take the ground first, keep several ends "
        "open, and tap it later.",
        met=lambda attempt: attempt.won,
        rivals=("hard",),
        preset="family",
        seat=1,
    ),
)

TYRANNICAL = (
    Challenge(
        name="grey-and-white",
        title="Grey and white",
        goal="Win, and let the coin stop you twice at most.",
        lesson="With an open end on each colour, the coin cannot stop you. Only tees and crosses"
        " make more ends, so lay them early.",
        met=lambda attempt: attempt.won and len(attempt.own(ev.Forfeited)) <= 2,
        rivals=("easy",),
        preset="family",
    ),
    Challenge(
        name="mind-the-gap",
        title="Mind the gap",
        goal="Bring oil to three pipes with one, and win.",
        lesson="Here pipes need not join. When the coin shows the wrong colour, lay ahead at a "
        "corner, and fill the gap when it turns.",
        met=_filled_a_gap,
        rivals=("easy",),
        preset="family",
        options={"must-join": "off"},
    ),
    Challenge(
        name="crowded-floe",
        title="Crowded floe",
        goal="Beat two rivals, from the last seat.",
        lesson="With three on the ice, ports and open ends go quickly. Start a second line "
        "early, on the side that the others have left.",
        met=lambda attempt: attempt.won,
        rivals=("normal", "normal"),
        preset="family",
        seat=2,
    ),
)
