"""`python -m tests.workshop.shipped_project` writes the Tiled project in maps/ afresh."""

from engine.paths import MAPS
from engine.workshop.project import Launcher, project_files
from games import catalogue

FROM_CHECKOUT = Launcher("python3", "../bootstrap.py")


def shipped_files():
    games = [game for game in catalogue() if game.map]
    return project_files((game.workings.survey.vocabulary for game in games), FROM_CHECKOUT, games)


if __name__ == "__main__":
    for name, content in shipped_files().items():
        (MAPS / name).write_bytes(content)
