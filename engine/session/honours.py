"""The medals and challenges that people have won. They are worked out from the records alone."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from engine.rules.game import Catalogue, Game
from engine.rules.setup import Player
from engine.storage.records import Result
from engine.wording import listed

_AIDS = {"stand-in": "a stand-in"}


class Medal(IntEnum):
    """A medal brings those below it."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def metal(self) -> str:
        return self.name.lower()

    @property
    def level(self) -> str:
        return _LEVELS[self - 1]


_LEVELS = ("easy", "normal", "hard")


def medals_of(game: Game) -> list[Medal]:
    """Those that can be won in this game. Nobody has measured the levels in a designer's own."""
    if game.invented or all(preset.name in game.all_luck for preset in game.all_presets):
        return []
    return [medal for medal in Medal if medal.level in game.levels]


def soloist(result: Result) -> Player | None:
    """The one person at a table of computer players."""
    people = [player for player in result.seats if player.person]
    return people[0] if len(people) == 1 else None


def solo_winner(result: Result) -> Player | None:
    """The soloist, if they are among the winners."""
    winners = (player for seat, player in enumerate(result.seats, 1) if seat in result.winners)
    return soloist(result) if any(player.person for player in winners) else None


def blemish(result: Result) -> str:
    """Why this game counts for no medal and no challenge, as "it was stopped early", or ""."""
    if result.occasion.practice:
        return "it was a practice"
    if result.stopped:
        return "it was stopped early"
    if result.aids:
        return f"it was played with {listed(_AIDS.get(aid, aid) for aid in result.aids)}"
    return ""


def why_no_medal(game: Game, result: Result) -> str:
    """Of a game that its soloist won. The oldest records name no preset, so they earn nothing."""
    if reason := blemish(result):
        return reason
    if not result.preset:
        return "the rules or the board were changed"
    if result.preset in game.all_luck:
        return f"the {result.preset} rules leave it all to luck"
    if len(result.winners) > 1:
        return "the win was shared"
    return "" if _beaten(game, result) else "a rival was playing at random"


def medal_for(game: Game, result: Result) -> Medal | None:
    return _beaten(game, result) if solo_winner(result) and not why_no_medal(game, result) else None


def medal_wins(
    catalogue: Catalogue, results: Iterable[Result]
) -> Iterator[tuple[Game, Player, Medal]]:
    for result in results:
        person = soloist(result) if result.preset else None
        if person and (game := catalogue.find(result.key)) and (medal := medal_for(game, result)):
            yield game, person, medal


def challenge_won(result: Result) -> bool:
    return result.goal_reached and not blemish(result)


def _beaten(game: Game, result: Result) -> Medal | None:
    """The weakest rival decides."""
    rivals = [player.kind for player in result.seats if not player.person]
    weakest = min((_LEVELS.index(k) + 1 if k in _LEVELS else 0 for k in rivals), default=0)
    return max((medal for medal in medals_of(game) if medal <= weakest), default=None)
