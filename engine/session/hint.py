"""The move that the best computer player would make in a person's place, from their view."""

from engine.bots.thinker import Question, Thinking
from engine.rules.asks import Decision
from engine.rules.match import Match


class Hint:
    """One request for advice."""

    def __init__(self, match: Match, ask: Decision) -> None:
        self._match = match
        best = list(match.setup.game.workings.bots)[-1]
        self._question = Question(best, match.view(frozenset({ask.seat})), ask, match.luck)
        self.move: str | None = None
        self.text = "Thinking…"

    def arrives(self, thinker: Thinking) -> bool:
        """Ask again. True on the one frame on which the answer comes."""
        if self.move is not None or (move := thinker.answer(self._question)) is None:
            return False
        self.move, explain = move, self._match.setup.game.workings.explain
        view, ask = self._question.view, self._question.ask
        self.text = explain(self._match.rules, view, ask, move) if explain else f"Try {move}."
        return True
