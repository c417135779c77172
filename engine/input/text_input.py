"""Which keys belong to an input method, and what keys type while text input is off."""

import math

import pygame
from pygame import Event

from engine.input.commands import Click, Command, Composing, Do, Press, Typed

_ENDING_KEYS = (Do.ACT, Do.BACK, Do.ERASE)
_SAME_STROKE = 0.08  # seconds within which a key and the end of a composition are one stroke


class TextInput:
    """Some systems send the key that ends a composition before its text, and some after."""

    def __init__(self) -> None:
        self._composed = ""
        self._ended_at = -math.inf

    def sift(self, command: Command, now: float, *, in_field: bool) -> list[Command]:
        """What the scene should get in this command's place."""
        if not in_field:
            self._composed = ""
            if isinstance(command, Press) and (digit := command.shortcut).isdecimal():
                return [command, Typed(digit, event=Event(pygame.TEXTINPUT, text=digit))]
            return [] if isinstance(command, Composing) else [command]
        match command:
            case Composing(text) if text:
                self._composed = text
            case Composing() | Typed() if self._composed:
                self._composed, self._ended_at = "", now
            case Click() if self._composed:  # it leaves the field, which keeps what it shows
                text, self._composed = self._composed, ""
                return [Typed(text), command]
            case Press(does) if self._composed or self._has_just_ended(does, now):
                return []
        return [command]

    def _has_just_ended(self, does: Do | None, now: float) -> bool:
        return does in _ENDING_KEYS and now - self._ended_at < _SAME_STROKE
