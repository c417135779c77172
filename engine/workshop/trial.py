"""The terms on which a designer tries a board, in a game and in the lab alike."""

from dataclasses import dataclass

from engine.boards.loading import Plan
from engine.lab.playtest import Playtest
from engine.lab.study import Against
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.game import Game
from engine.rules.options import settle
from engine.rules.setup import Setup, arrange, new_seed, seat_players


@dataclass
class Trial:
    game: Game
    players: int
    terms: ChosenTerms  # only its options count: the board is always the one being made
    people: int = 1  # in a game. The lab has none.
    level: str = "normal"
    games: int = 1000
    against: Against = "shipped"

    @staticmethod
    def usual(game: Game) -> "Trial":
        return Trial(game, game.players[0], ChosenTerms(game, game.all_presets[0]))

    @property
    def options(self) -> dict[str, str]:
        return self.terms.options

    @property
    def board_options(self) -> dict[str, str]:
        """Those with which it starts."""
        return settle(self.game.options, self.terms.own_rules)

    def use_own_rules(self) -> None:
        self.terms.choose_preset(self.game.all_presets[0])
        self.terms.board_wins = True

    def follow(self, plan: Plan | None) -> None:
        """Take up the board's own rules, as they were last saved."""
        if plan and plan is not self.terms.plan:
            self.terms.follow_board(plan)

    def setup(self, plan: Plan) -> Setup:
        """Raises BadRequest if the board cannot meet these terms."""
        kinds = (["human"] * self.people + [self.level] * self.players)[: self.players]
        return self._arrange(kinds, new_seed(), plan)

    def playtest(self, plan: Plan | None) -> Playtest:
        """Always from one seed, so that `parlour playtest` can repeat it."""
        return Playtest(self._arrange([self.level] * self.players, 0, plan), self.games, heat=True)

    def _arrange(self, kinds: list[str], seed: int, plan: Plan | None) -> Setup:
        self.follow(plan)
        return arrange(self.game, seat_players(kinds), options=self.options, seed=seed, board=plan)
