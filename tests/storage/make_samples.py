"""Writes samples of the current formats: `python -m tests.storage.make_samples`.

Run it once for each new format or game. It never touches a sample that exists, since those stand
for what people have on their disks.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from engine.rules.cast import PORTRAITS
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.setup import Player
from engine.storage import records, saves, settings
from engine.storage.autosave import Autosave
from engine.storage.home import find_home
from engine.storage.players import Profile, Roster
from tests.conformance.cases import option_sets
from tests.matches import CATALOGUE, played

SAMPLES = Path(__file__).with_name("samples")
FOLDER = SAMPLES / f"format-{saves.FORMAT}"
PLAYERS = [
    Profile(id="ruby", name="Grandma", colour="purple", portrait="owl"),
    Profile(id="明美", name="明美", colour="teal", portrait="otter"),
    Profile(id="max#2", name="Max", colour="red", portrait="fox", removed=True),
]


def outcome(match):
    """What a player would miss if a save opened as some other game."""
    scores = [round(each.score, 3) for each in match.rules.standings(match.view(PUBLIC))]
    return {"winners": list(match.ending.winners), "turns": match.ending.turns, "scores": scores}


def main():
    if not (FOLDER / "players").exists():
        for profile in PLAYERS:
            Roster(FOLDER / "players", ()).keep(profile)
    tables = {}
    for game in CATALOGUE:
        options = option_sets(game)[-3 if len(game.options) > 1 else 0]
        whole = played(game.id, ["normal", "easy", "hard"][: min(3, game.players[1])], options)
        seats = (Player("Zoë", "teal", "human"), *whole.setup.players[1:])
        match = Match(replace(whole.setup, players=seats), whole.log)
        tables[game.id] = settings.LastTable(seats, dict(match.setup.options))
        name = f"{game.id}.json"
        if not (FOLDER / "saves" / name).exists():
            saves.write_save(FOLDER / "saves" / name, match.setup, match.log, finished=True)
            records.write_result(FOLDER / "records" / name, match)
            (FOLDER / "outcomes").mkdir(exist_ok=True)
            (FOLDER / "outcomes" / name).write_text(json.dumps(outcome(match)) + "\n")
    if not (FOLDER / "settings.json").exists():
        chosen = settings.Settings(speed="fast", volume=3, text_size="large", tables=tables)
        chosen.learnt.add("line-of-sight/roll")
        settings.save_settings(FOLDER / "settings.json", chosen)
    if not (FOLDER / "save-with-progress.json").exists():
        write_stopped_game()


def write_stopped_game():
    """A save and its record, with the fields that came after the first release."""
    whole = played("liars-dice", ["easy"] * 3, limit=40)
    seats = (
        Player("Zoë", "teal", "human", PORTRAITS[0], "zoe#2"),
        Player("Bob", "red", "normal", away=True),
        whole.setup.players[2],
    )
    occasion = Occasion(evening="20261225-193000-0a1b2c", earlier=3, wins=(2, 1, 0))
    match = Match(replace(whole.setup, players=seats, occasion=occasion), whole.log)
    match.aids.update(("hints", "stand-in"))
    match.stop()
    with TemporaryDirectory() as folder:
        home = find_home()._replace(saves=Path(folder, "saves"), records=Path(folder, "records"))
        (autosave := Autosave(home, match, print)).write()
        shutil.copy(autosave.path, FOLDER / "save-with-progress.json")
        shutil.copy(home.records / autosave.path.name, FOLDER / "record-with-places.json")


if __name__ == "__main__":
    main()
