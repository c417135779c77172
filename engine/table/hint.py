"""The move that the best computer player would make in a person's place, from their view."""

from engine.bots.thinker import Question, Thinking
from engine.rules.asks import Decision
from engine.rules.match import Match


class Hint:
    """One request for advice. It is stale as soon as the match moves on."""

    def __init__(self, match: Match, ask: Decision) -> None:
        self._match, self._position = match, match.positions[-1]
        best = list(match.setup.game.workings.bots)[-1]
        self._question = Question(best, match.view(frozenset({ask.seat})), ask, match.luck)
        self.move: str | None = None
        self.text = "Thinking…"

    @property
    def stale(self) -> bool:
        return self._match.positions[-1] is not self._position

    def arrives(self, thinker: Thinking) -> bool:
        """Ask again. True on the one frame on which the answer comes."""
        if self.move is not None or (move := thinker.answer(self._question)) is None:
            return False
        self.move, explain = move, self._match.setup.game.workings.explain
        view, ask = self._question.view, self._question.ask
        self.text = explain(self._match.rules, view, ask, move) if explain else f"Try {move}."
        return True
