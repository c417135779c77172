"""What the bar says while the table offers nothing, and what it says of an undo."""

from engine.rules.asks import Decision, Race
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.scenes.table.looking import must_look
from engine.session.session import Session
from engine.table.presenter import Presenter


def commentary(session: Session, presenter: Presenter, caption: str) -> tuple[int | None, str]:
    """The seat that it is about, and the words. `caption` is what the game's table has to say."""
    match, setup = session.match, session.match.setup
    if session.lingering:
        return session.privacy.looking, "Take a look, then hide your hand."
    if must_look(session):
        return presenter.actor, "Look at your hand to play. Everyone else, look away."
    if presenter.holding:
        return None, caption or "Go on when everybody has seen this."
    if match.ending and not presenter.busy:
        return None, f"{setup.verdict(match.ending.winners)}."
    if caption:
        return None, caption
    if isinstance(race := session.open_ask, Race):  # among computer players alone
        return None, presenter.table.prompt(race)
    if presenter.table.wide and presenter.remarks and not match.ending:
        return None, presenter.remarks[-1].text  # there is no sidebar to tell it
    if (seat := None if match.ending else presenter.actor) is None:
        return None, ""
    if setup.players[seat].away:
        return seat, "is away, so the computer plays."
    return seat, "is playing." if seat in setup.humans or presenter.busy else "is thinking…"


def spoken_prompt(session: Session, presenter: Presenter, caption: str) -> str:
    """For a screen reader: what is wanted of a person, and nothing while they only watch."""
    names, ask = session.match.setup.names, session.open_ask
    if (seat := session.curtain) is not None:
        return f"{names[seat]} takes the seat. Everyone else, look away."
    if session.lingering or must_look(session) or presenter.holding:
        seat, words = commentary(session, presenter, caption)
    elif ask and session.match.setup.humans:
        seat, words = None if isinstance(ask, Race) else ask.seat, presenter.table.prompt(ask)
    else:
        return ""
    return words if seat is None else f"{names[seat]}: {words}"


def undo_refusal(match: Match) -> str:
    if match.undo_point() is not None:
        return ""
    stops = "draw, reveal or change of seats" if match.reseated_at else "draw or reveal"
    return f"There is nothing to take back: undo stops at the last roll, {stops}."


def undo_notice(match: Match) -> str:
    """Among several people an undo says what it takes back, so that no move vanishes unseen."""
    at = match.undo_point()
    if at is None or len(match.setup.people) < 2:
        return ""
    ask = match.positions[at].ask
    assert isinstance(ask, Decision)
    told = match.history(PUBLIC)[len(match.history(PUBLIC, at)) :]
    deed = told[0].text if told else f"{match.setup.names[ask.seat]}’s last choice"
    return f"Taken back: {deed}"
