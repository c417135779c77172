"""Hands outlines to the system's screen reader through accesskit, and takes its actions back."""

import sys
import time
from collections.abc import Sequence
from queue import SimpleQueue
from typing import Any

import accesskit
from accesskit import Action

from engine.access.nodes import Nodes, blank_tree
from engine.access.outline import Outline
from engine.input.commands import Aim, Do

_DOES = (
    (Action.FOCUS, None),
    (Action.CLICK, Do.ACT),
    (Action.INCREMENT, Do.RIGHT),
    (Action.DECREMENT, Do.LEFT),
)
# accesskit holds a lock while it waits to call `_start`, so a call to it meanwhile would hang both.
_SETTLING = 0.1  # seconds


class Bridge:
    """Its public methods are for the window's thread. accesskit calls the others from any."""

    def __init__(self, window: int) -> None:
        """`window` is the system's handle. Except on Linux, it must not have been shown yet."""
        self._since: float | None = None  # when a reader began to listen
        self._requests: SimpleQueue[Any] = SimpleQueue()
        self._nodes = Nodes()
        self._outline = Outline("Parlour", ())
        self._focused = False
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(
                window, self._start, self._requests.put
            )
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(
                window, self._start, self._requests.put
            )
        else:
            self._adapter = accesskit.unix.Adapter(self._start, self._requests.put, self._stop)

    @property
    def listening(self) -> bool:
        since = self._since
        return since is not None and time.monotonic() > since + _SETTLING

    def commands(self) -> list[Aim]:
        """An action on a control that has gone is dropped."""
        aims = []
        while not self._requests.empty():
            request = self._requests.get()
            if control := self._nodes.controls.get(request.target):
                aims += [Aim(control.key, does) for each, does in _DOES if each == request.action]
        return aims

    def tell(self, outline: Outline | None, news: Sequence[str]) -> None:
        self._outline = outline or self._outline
        if self.listening:
            _deliver(self._adapter.update_if_active(lambda: self._nodes.tree(self._outline, news)))

    def follow_window(self, *, focused: bool) -> None:
        """A reader follows only the window that has the keyboard. Windows finds out by itself."""
        if self.listening and focused != self._focused:
            self._focused = focused
            if sys.platform == "darwin":
                _deliver(self._adapter.update_view_focus_state(focused))
            elif sys.platform != "win32":
                self._adapter.update_window_focus_state(focused)

    def _start(self) -> Any:
        self._since = time.monotonic()
        return blank_tree()

    def _stop(self) -> None:
        self._since = None


def _deliver(events: Any) -> None:
    if events is not None:
        events.raise_events()
