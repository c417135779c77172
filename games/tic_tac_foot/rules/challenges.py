"""The challenges of Tic-Tac-Foot."""

from engine.rules.challenge import Attempt, Challenge
from games.tic_tac_foot.rules.state import State


def _threats(attempt: Attempt, state: State) -> int:
    """How many empty cells would finish a line of the person's."""
    own, other = state.marks[attempt.seat], state.marks[1 - attempt.seat]
    gaps = {line & ~own for line in attempt.rules.lines if not line & other}
    return sum(gap.bit_count() == 1 for gap in gaps)


def _forked(attempt: Attempt) -> bool:
    before_the_end = (state for state in attempt.states if state.winners is None)
    return attempt.won and any(_threats(attempt, state) >= 2 for state in before_the_end)


CHALLENGES = (
    Challenge(
        name="hold-the-line",
        title="Hold the line",
        goal="Draw or win at five in a row.",
        lesson="One mark of yours spoils a line for good. When the coin gives you your rival’s "
        "mark, put it where their lines are spoilt already.",
        met=lambda attempt: attempt.won or not attempt.last.winners,
        rivals=("normal",),
        options={"coin": "by-itself"},
        seat=1,
    ),
    Challenge(
        name="two-stars",
        title="Two stars",
        goal="Have two cells that would finish your line, and win.",
        lesson="Your rival can block only with their own mark, and only one cell at a time. "
        "Three in a row with both ends open is hard to stop.",
        met=_forked,
        rivals=("normal",),
        preset="family",
    ),
    Challenge(
        name="the-big-board",
        title="The Big Board",
        goal="Make five in a row before your rival does.",
        lesson="With room to spare, draws are rare. Build where your lines cross, and bury your "
        "rival’s marks in the corners.",
        met=lambda attempt: attempt.won,
        rivals=("hard",),
        options={"coin": "by-itself"},
        map="tic-tac-foot-big.tmx",
        seat=1,
    ),
)
