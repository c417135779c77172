"""`parlour list`"""

from engine.commands.terminal import say, say_json
from engine.paths import MAPS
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
                "ranges": {option.name: option.range for option in game.options if option.range},
                "presets": {
                    preset.name: {
                        "options": dict(preset.options),
                        "map": str(MAPS / preset.map) if preset.map else None,
                    }
                    for preset in game.all_presets
                },
            }
            for game in catalogue
        ]
        say_json(entries)
        return 0
    for game in catalogue:
        say(f"{game.id:<28}{game.title} ({game.player_range} players)")
        for option in game.options:
            values = "|".join(option.values)
            if option.range:
                values = "{} ({} to {})".format(option.default, *option.range)
            say(f"{'':<30}--set {option.name}={values}")
        say(f"{'':<30}--preset {'|'.join(preset.name for preset in game.all_presets)}")
    return 0
