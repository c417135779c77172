"""Setting up a challenge, and judging it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from engine.paths import MAPS
from engine.rules.cast import CAST
from engine.rules.challenge import Attempt, Challenge
from engine.rules.game import Game
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.setup import COLOURS, Player, Setup, arrange, find_preset


def goal_line(setup: Setup) -> str:
    """What this game is being played for, or ""."""
    if challenge := challenge_of(setup):
        return challenge.goal
    return "Deal of the day" if setup.occasion.day else ""


def challenge_of(setup: Setup) -> Challenge | None:
    named = (c for c in setup.game.workings.challenges if c.name == setup.occasion.challenge)
    return next(named, None)


def challenges_for(game: Game) -> list[Challenge]:
    """A board with a box of its own has those that are played on it."""

    def board(challenge: Challenge) -> Path | None:
        named = challenge.map or find_preset(challenge.preset, game.base.all_presets).map
        return MAPS / named if named else game.base.map

    return [c for c in game.workings.challenges if not game.parent or board(c) == game.board]


def against(person: Player, levels: Sequence[str], *, seat: int, first: int) -> list[Player]:
    """A table for one person, with the cast from its `first` member on in the other seats."""
    cast = (CAST[(first + step) % len(CAST)] for step in range(len(CAST)))
    free = (each for each in cast if each.name.casefold() != person.name.casefold())
    rivals = [each.seated(level) for each, level in zip(free, levels, strict=False)]
    spare = next(c for c in COLOURS if all(rival.colour != c for rival in rivals))
    players = [replace(r, colour=spare) if r.colour == person.colour else r for r in rivals]
    players.insert(seat, replace(person, kind="human", away=False))
    return players


def arrange_challenge(game: Game, challenge: Challenge, person: Player, seed: int) -> Setup:
    """Raises BadRequest or BadMap, as `arrange` does."""
    first = sum(challenge.name.encode())  # so that a challenge always has the same faces
    setup = arrange(
        game.base,
        against(person, challenge.rivals, seat=challenge.seat, first=first),
        options=challenge.options,
        seed=seed,
        board=MAPS / challenge.map if challenge.map else None,
        preset=find_preset(challenge.preset, game.base.all_presets),
    )
    return replace(setup, occasion=Occasion(challenge=challenge.name))


def goal_reached(match: Match) -> bool:
    """Whether the finished game did what its challenge asks, with or without help."""
    challenge = challenge_of(match.setup)
    if challenge is None or match.ending is None or match.stopped:
        return False
    if not _keeps_to(challenge, match.setup):
        return False
    return challenge.met(
        Attempt(
            seat=challenge.seat,
            won=challenge.seat in match.ending.winners,
            turns=match.ending.turns,
            rules=match.rules,
            states=tuple(position.state for position in match.positions),
            events=tuple(event for position in match.positions for event in position.events),
        )
    )


def _keeps_to(challenge: Challenge, setup: Setup) -> bool:
    """Whether the seats and the options are as declared, which a save need not have."""
    rivals = tuple(player.kind for player in setup.players if not player.person)
    preset = find_preset(challenge.preset, setup.game.base.all_presets)
    options = {**preset.options, **challenge.options}
    seated = setup.people == {challenge.seat} and rivals == challenge.rivals
    return seated and options.items() <= setup.options.items()
