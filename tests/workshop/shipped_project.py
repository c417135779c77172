"""`python -m tests.workshop.shipped_project` writes the Tiled project in maps/ afresh."""

from engine.paths import MAPS
from engine.workshop.project import Launcher, project_files
from games import catalogue

FROM_CHECKOUT = Launcher("python3", "../bootstrap.py")


def shipped_files():
    return project_files((s.vocabulary for s in catalogue().surveys.values()), FROM_CHECKOUT)


if __name__ == "__main__":
    for name, content in shipped_files().items():
        (MAPS / name).write_bytes(content)
