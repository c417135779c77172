"""The challenges of Rail Routes."""

from engine.rules.challenge import Attempt, Challenge
from games.rail_routes.rules import events as ev


def _kept_every_promise(attempt: Attempt) -> bool:
    tickets = attempt.own(ev.TicketScored)
    return len(tickets) >= 2 and all(ticket.points > 0 for ticket in tickets)


def _built_the_main_line(attempt: Attempt) -> bool:
    paths = attempt.own(ev.PathScored)
    return attempt.won and any(path.points and path.length >= 15 for path in paths)


def _built_long_routes(attempt: Attempt) -> bool:
    routes = (attempt.rules.layout.routes[claim.route] for claim in attempt.own(ev.Claimed))
    return attempt.won and sum(route.length >= 5 for route in routes) >= 3


CHALLENGES = (
    Challenge(
        name="all-aboard",
        title="All aboard",
        goal="Complete two tickets or more, and fail none.",
        lesson="A ticket that you miss costs what it would have paid. Keep tickets that share "
        "track, and draw more only while you have cars.",
        met=_kept_every_promise,
        rivals=("easy",),
        preset="quick",
    ),
    Challenge(
        name="main-line",
        title="Main line",
        goal="Win with the longest path, of 15 cars or more.",
        lesson="The longest path is worth ten points, and a branch adds nothing to it. Build on "
        "from the two ends of your line.",
        met=_built_the_main_line,
        rivals=("normal",),
        preset="quick",
    ),
    Challenge(
        name="express",
        title="Express",
        goal="Claim three routes of five or six cars, and win.",
        lesson="Six cars score 15 on one route, and only 6 on three short ones. Save up one "
        "colour, and go the long way round.",
        met=_built_long_routes,
        rivals=("hard",),
        preset="family",
        options={"cars": "25"},
        seat=1,
    ),
)
