import json
import re
import shlex
import subprocess
import sys
from xml.etree.ElementTree import fromstring

import pytest

from engine.boards.bundle import write_bundle
from engine.boards.loading import load_plan
from engine.commands.arguments import make_parser
from engine.errors import BadFile
from engine.paths import APP_COMMAND, MAPS, ROOT
from engine.storage.home import find_home
from engine.storage.maps import maps_for
from engine.workshop.copying import copy_board
from engine.workshop.project import PROJECT, SESSION, first_session
from tests.machine import needs
from tests.matches import CATALOGUE, shipped_plan
from tests.workshop.boards import copy_of
from tests.workshop.shipped_project import shipped_files

GAMES = sorted(CATALOGUE.surveys)


def commands_of(project, path):
    """Each command's words, as Tiled would run it on this map."""
    for command in json.loads(project.read_text(encoding="utf-8"))["commands"]:
        line = f"{command['command']} {command['arguments']}".replace("%mapfile", f'"{path}"')
        yield [word.strip('"') for word in shlex.split(line, posix=False)]


def test_the_shipped_project_is_in_step_with_the_vocabularies_and_the_options():
    for name, content in shipped_files().items():
        found = (MAPS / name).read_bytes().replace(b"\r\n", b"\n")
        assert found == content, (
            f"maps/{name} lacks a change to a game's vocabulary or options. "
            "Run `python -m tests.workshop.shipped_project`, and commit what it writes."
        )


@pytest.mark.parametrize("game_id", GAMES)
def test_tiled_shows_each_property_with_the_default_and_choices_that_the_game_uses(game_id):
    files = shipped_files()
    types = fromstring(files["object-types.xml"])
    enums = {e["name"]: e["values"] for e in json.loads(files[PROJECT])["propertyTypes"]}
    for word in CATALOGUE.surveys[game_id].vocabulary:
        node = types.find(f"objecttype[@name='{word.type}']")
        assert node is not None
        for entry in word.properties:
            shown = node.find(f"property[@name='{entry.name}']")
            assert shown.get("default").lower() == str(entry.default).lower()
            assert set(entry.choices) <= set(enums.get(shown.get("propertytype"), ()))


def test_the_shipped_commands_are_ones_that_parlour_knows():
    for _, script, *words in commands_of(MAPS / PROJECT, "my board.tmx"):
        assert (MAPS / script).is_file()
        assert "my board.tmx" in str(make_parser().parse_args(words))


def test_the_check_command_of_a_copy_runs_in_the_users_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "Zoë's boards"))
    path = copy_of("tic-tac-foot")
    check = next(words for words in commands_of(path.with_name(PROJECT), path) if "check" in words)
    done = subprocess.run(check, cwd=path.parent, capture_output=True, check=True)
    assert shipped_plan("tic-tac-foot").fingerprint.encode() in done.stdout


def test_the_commands_of_a_copy_made_by_the_app_run_its_console_program(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "my games" / "Parlour.exe"))
    path = copy_of("tic-tac-foot")
    for program, *words in commands_of(path.with_name(PROJECT), path):
        assert program == str(tmp_path / "my games" / APP_COMMAND)
        assert path.name in str(make_parser().parse_args(words))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_copy_plays_the_same_under_its_own_title_and_is_offered_at_setup(game_id):
    path, shipped = copy_of(game_id), shipped_plan(game_id)
    plan = load_plan(path, CATALOGUE.surveys)
    assert plan.fingerprint == shipped.fingerprint
    assert plan.board.title == f"{shipped.board.title} (copy)"
    assert path in maps_for(CATALOGUE[game_id], find_home())


@pytest.mark.parametrize("game_id", GAMES)
def test_tiled_opens_a_copy_with_several_tiles_to_a_row(game_id):
    folder = copy_of(game_id).parent
    session = json.loads((folder / SESSION).read_bytes())
    assert session["project"] == PROJECT
    assert set(session["fileStates"]) == {tileset.name for tileset in folder.glob("*.tsx")}
    for tileset in folder.glob("*.tsx"):
        widest = int(fromstring(tileset.read_bytes()).get("tilewidth"))
        assert 32 < widest * session["fileStates"][tileset.name]["scaleInDock"] <= 65


@pytest.mark.parametrize("tileset", [b"", b"<tileset", b"<tileset/>", b"[]", b'{"tilewidth": []}'])
def test_a_broken_tileset_is_left_at_tileds_own_zoom(tileset):
    assert json.loads(first_session({"broken.tsx": tileset}))["fileStates"] == {}


def test_a_second_copy_leaves_the_first_alone():
    first = copy_of("tic-tac-foot")
    first.write_text("my work")
    assert load_plan(copy_of("tic-tac-foot"), CATALOGUE.surveys).board.title.endswith("(copy 2)")
    assert first.read_text() == "my work"


def test_a_copy_that_cannot_be_made_says_why(home):
    home.mkdir()
    (home / "maps").write_text("in the way")
    with pytest.raises(BadFile, match="cannot be copied"):
        copy_of("tic-tac-foot")


@needs("tiled")
def test_a_map_in_json_is_copied_as_json(tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    source = write_bundle(shipped_plan("tic-tac-foot").bundle, tmp_path / "board")
    target = source.with_suffix(".tmj")
    subprocess.run(["tiled", "--export-map", "json", source, target], check=True)
    path = copy_board(load_plan(target, CATALOGUE.surveys), (), find_home())
    assert json.loads(path.read_bytes())["type"] == "map"
    assert load_plan(path, CATALOGUE.surveys).board.title.endswith("(copy)")


@pytest.mark.parametrize("game_id", GAMES)
def test_the_guide_leads_to_a_page_that_names_every_type_and_property(game_id):
    assert f"(games/{game_id}.md" in (ROOT / "docs" / "make-a-board.md").read_text(encoding="utf-8")
    page = (ROOT / "docs" / "games" / f"{game_id}.md").read_text(encoding="utf-8")
    for sister in set(GAMES) & set(re.findall(r"\(([\w-]+)\.md", page)):  # it may list differences
        page += (ROOT / "docs" / "games" / f"{sister}.md").read_text(encoding="utf-8")
    words = CATALOGUE.surveys[game_id].vocabulary
    names = {word.type for word in words} | {p.name for word in words for p in word.properties}
    assert not names - set(re.findall(r"`([^`\n]+)`", page))
