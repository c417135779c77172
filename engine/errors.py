"""Failures that the user can mend. Each is shown as one message, never as a traceback."""

from collections.abc import Iterable


class UserError(Exception):
    """The message names the cause, and the cure where there is one."""

    exit_status = 1


class BadFile(UserError):
    """A map, a save or another file cannot be read or written."""


class BadRequest(UserError):
    """A game, seat, option or number of players was asked for that does not exist."""

    exit_status = 2


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them all."""
    from difflib import get_close_matches

    choices = list(known)
    if nearest := get_close_matches(word.casefold(), choices, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return f"Choose from: {', '.join(choices)}." if choices else "There are none."
