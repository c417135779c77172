"""`parlour list`"""

from engine.commands.terminal import say, say_json
from engine.rules.game import Catalogue


def run(catalogue: Catalogue, *, as_json: bool) -> int:
    if as_json:
        entries = [
            {
                "id": game.id,
                "title": game.title,
                "players": game.players,
                "map": str(game.map) if game.map else None,
                "options": {option.name: option.values for option in game.options},
            }
            for game in catalogue
        ]
        say_json(entries)
        return 0
    for game in catalogue:
        say(f"{game.id:<28}{game.title} ({game.player_range} players)")
        for option in game.options:
            say(f"{'':<30}--set {option.name}={'|'.join(option.values)}")
    return 0
