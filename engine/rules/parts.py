"""Finds a game's workings by the shape that every game has."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from msgspec import Struct

from engine.rules.game import Workings
from engine.rules.spoken import Spoken

_LEVELS = ("easy", "normal", "hard")
_USUAL_SURVEY = "SURVEY"
_USUAL_CHALLENGES = "CHALLENGES"


class Parts(Struct, frozen=True):
    """A game's `unpack`. It holds only names, and imports nothing until it is called.

    A part that is one file, such as rules.py, stands for every file of that part's package.
    """

    package: str
    controller: str  # a class in rules/controller.py, or "file.Class" for another file of rules/
    survey: str = _USUAL_SURVEY  # in rules/layout.py, for a game with a board
    challenges: str = _USUAL_CHALLENGES  # in rules/challenges.py, for a game that has some

    def __call__(self) -> Workings:
        file, _, name = self.controller.rpartition(".")
        controller = self._module("rules", file or "controller")
        return Workings(
            rules=_need(controller, name),
            visits=getattr(controller, "visits", None),
            refusal=getattr(controller, "refusal", None),
            advice=getattr(controller, "advice", None),
            in_force=getattr(controller, "in_force", None),
            narrate=_need(self._module("rules", "events"), "narrate"),
            narrator=getattr(self._module("rules", "events"), "narrator", None),
            gathers=getattr(self._module("rules", "events"), "gathers", None),
            bots={level: _need(self._module("bots", "levels"), level) for level in _LEVELS},
            explain=_need(self._module("bots", "hints"), "explain"),
            survey=self._optional("layout", self.survey, _USUAL_SURVEY),
            insight=self._optional("insight", "insight", "insight"),
            challenges=self._optional("challenges", self.challenges, _USUAL_CHALLENGES) or (),
            spoken=self._spoken(),
        )

    def _spoken(self) -> Spoken | None:
        rules = _load(f"{self.package}.rules")
        if not (_is_package(rules) and find_spec(f"{rules.__name__}.spoken")):
            return None
        said = vars(self._module("rules", "spoken"))
        return Spoken(**{name: said[name] for name in Spoken.__struct_fields__ if name in said})

    def _optional(self, file: str, name: str, usual: str) -> Any:
        """None, unless the game has the file or has asked for an unusual name."""
        rules = _load(f"{self.package}.rules")
        has_file = _is_package(rules) and find_spec(f"{rules.__name__}.{file}")
        if has_file or name != usual:
            return _need(self._module("rules", file), name)
        return getattr(rules, name, None)

    def _module(self, part: str, file: str) -> ModuleType:
        whole = _load(f"{self.package}.{part}")
        return _load(f"{whole.__name__}.{file}") if _is_package(whole) else whole


def _is_package(module: ModuleType) -> bool:
    return hasattr(module, "__path__")


def _load(name: str) -> ModuleType:
    if find_spec(name) is None:
        raise ImportError(f"The game needs {_file(name)}, and there is no such file.")
    return import_module(name)


def _need(module: ModuleType, name: str) -> Any:
    if not hasattr(module, name):
        raise ImportError(f"The game needs `{name}` in {_file(module.__name__)}.")
    return getattr(module, name)


def _file(module: str) -> str:
    return module.replace(".", "/") + ".py"
