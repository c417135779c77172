"""Computer players think in another process, so that the window never waits for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from engine.bots.seats import decide
from engine.rules.asks import Decision
from engine.rules.game import Game
from engine.rules.options import Terms
from engine.rules.setup import Setup

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

    from engine.workers import Worker

_RESTARTS = 2


class Question(NamedTuple):
    """All that crosses to the worker. It holds a seat's view and never the state."""

    kind: str
    view: Any
    ask: Decision
    luck: float


class Thinking(Protocol):
    def answer(self, question: Question) -> str | None:
        """The move, or None for now. Ask the same question again on a later frame."""

    def close(self) -> None: ...


class InPlace:
    """Thinks while the caller waits: for screenshots, and for a worker that keeps dying."""

    def __init__(self, setup: Setup) -> None:
        self._game, self._rules = setup.game, setup.make_rules()

    def answer(self, question: Question) -> str | None:
        return decide(self._game, self._rules, *question)

    def close(self) -> None:
        pass


class Thinker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._in_place = InPlace(setup)
        self._worker: Worker | None = None
        self._question: Question | None = None
        self._answer: str | None = None
        self._deaths = 0

    def answer(self, question: Question) -> str | None:
        trivial = question.kind == "random" or len(question.ask.moves) == 1
        if trivial or self._deaths > _RESTARTS:
            return self._in_place.answer(question)
        try:
            if question != self._question:
                self._send(question)
            if self._worker and self._answer is None and self._worker.has_spoken():
                self._answer = self._worker.pipe.recv()
        except (EOFError, OSError):
            self._deaths += 1
            self.close()
        return self._answer

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._question = self._answer = None

    def _send(self, question: Question) -> None:
        if self._question and self._answer is None:
            self.close()  # it is busy with a position that has been undone
        if self._worker is None:
            from engine.workers import Worker

            self._worker = Worker(_serve, self._setup.game, self._setup.terms)
        self._question, self._answer = question, None
        self._worker.pipe.send(question)


def _serve(pipe: Connection[Any, Any], game: Game, terms: Terms) -> None:
    rules = game.workings.rules(terms)
    while True:
        pipe.send(decide(game, rules, *pipe.recv()))
