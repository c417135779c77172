"""Games of Paperboy with chosen cards."""

from msgspec.structs import replace

from tests.matches import stage, start

ROUTE = "house bike paper fence"
HAZARDS = "rock hydrant dog man"
NEARLY = "house bike paper rock"
ODDS = "dog car tree fence"
ENDS = "man window window bike"
TRUMPS = "trump car mailbox rock"
CENTRE = "fence dog mailbox hydrant"


def dealt(*cards, centre=CENTRE, seats=None, **options):
    """A match with these hands, and the first centre laid unless hands must first be looked at."""
    options = {name: str(value) for name, value in options.items()}
    match = start("paperboy", seats or len(cards), options)
    for each in cards:
        match.play(f"draw {each}")
    if not match.state.looking:
        match.play(f"centre {centre}")
    return match


def racing(*cards, **more):
    match = dealt(*cards, **more)
    match.play("@0")
    return match


def claiming(*cards, **more):
    """The first round has passed without a swap."""
    match = dealt(*cards, **more)
    for entry in ["@0", f"@{match.rules.round_ms}"] if match.rules.timed else ["pass"] * len(cards):
        match.play(entry)
    return match


def with_deck(match, cards):
    return stage(match, replace(match.state, deck=tuple(sorted(cards.split()))))


def hand(match, seat):
    return " ".join(match.state.hands[seat])
