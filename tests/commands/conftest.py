import pytest

from engine.storage.saves import write_save
from main import main
from tests.matches import played


@pytest.fixture
def parlour(capsys):
    def run(*args):
        status = main([str(arg) for arg in args])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def save(tmp_path):
    match = played("line-of-sight", ["normal", "easy"])
    write_save(tmp_path / "game.json", match.setup, match.log, finished=True)
    return tmp_path / "game.json"
