"""An outline as accesskit's tree of nodes."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any

from accesskit import Action, Live, Node, Rect, Role, Toggled, Tree, TreeUpdate

from engine.access.outline import NOWHERE, Control, Outline, Text, sentences

_WINDOW = 0
_ROLES = {"button": Role.BUTTON, "chooser": Role.SPIN_BUTTON, "field": Role.TEXT_INPUT}


class Nodes:
    """A part keeps its number for as long as it is on the screen, so a reader keeps its place."""

    def __init__(self) -> None:
        self.controls: dict[int, Control] = {}
        self._numbers: dict[Hashable, int] = {}
        self._unused = count(_WINDOW + 1, 2)  # the number after a field's is for its text
        self._news: tuple[int, str] | None = None

    def tree(self, outline: Outline, news: Sequence[str]) -> Any:
        known, self._numbers, self.controls = self._numbers, {}, {}
        update, window, seen = TreeUpdate(_WINDOW), _window(outline.title), Counter[Hashable]()
        for part in outline.parts:
            name = (part.role, part.key) if isinstance(part, Control) else part.words
            seen[name] += 1
            identity = outline.title, name, seen[name]
            number = self._numbers[identity] = known.get(identity) or next(self._unused)
            node = _control(part) if isinstance(part, Control) else _text(part)
            if part.area != NOWHERE:
                x, y, w, h = part.area
                node.set_bounds(Rect(x, y, x + w, y + h))
            if isinstance(part, Control):
                self.controls[number] = part
                if part.key == outline.focus:
                    update.focus = number
                if part.role == "field":
                    node.push_child(number + 1)
                    update.nodes.append((number + 1, _letters(part.value)))
            window.push_child(number)
            update.nodes.append((number, node))
        if news:  # as one node, since several would be announced in any order
            self._news = next(self._unused), sentences(news)
        if self._news:
            number, words = self._news
            node = _text(Text(words))
            node.set_live(Live.POLITE)
            window.push_child(number)
            update.nodes.append((number, node))
        update.nodes.append((_WINDOW, window))
        return update


def blank_tree() -> Any:
    update = TreeUpdate(_WINDOW)
    update.tree = Tree(_WINDOW)
    update.nodes.append((_WINDOW, _window("Parlour")))
    return update


def _window(title: str) -> Any:
    node = Node(Role.WINDOW)
    node.set_label(title)
    return node


def _text(text: Text) -> Any:
    if text.heading:
        node = Node(Role.HEADING)
        node.set_label(text.words)
    else:
        node = Node(Role.LABEL)
        node.set_value(text.words)
    return node


def _control(control: Control) -> Any:
    node = Node(_ROLES[control.role])
    node.set_label(control.name)
    node.add_action(Action.FOCUS)
    node.add_action(Action.CLICK)
    if control.role == "chooser":
        node.add_action(Action.INCREMENT)
        node.add_action(Action.DECREMENT)
        if control.value:  # AT-SPI has no place for a value that is not a number
            node.set_label(f"{control.name}: {control.value}")
    if control.chosen is not None:
        node.set_toggled(Toggled.TRUE if control.chosen else Toggled.FALSE)
    if control.refusal:
        node.set_disabled()
    refusal = control.refusal and f"Unavailable: {control.refusal}"  # AT-SPI is not told the state
    if description := sentences([refusal, control.detail]):
        node.set_description(description)
    return node


def _letters(text: str) -> Any:
    node = Node(Role.TEXT_RUN)
    node.set_value(text)
    node.set_character_lengths([len(letter.encode()) for letter in text])
    return node
