import csv
import json
import shutil
from itertools import count

import pytest

from engine.lab.playtest import Playtest
from engine.paths import MAPS
from engine.storage.home import find_home
from engine.storage.presets import keep_house_rules
from engine.storage.settings import Settings, save_settings
from tests.matches import CATALOGUE

DICE = "compare", "liars-dice", "--jobs", 1
HOUSE_RULES = "lives,blind-caller,costly-call,penny,dime"


def printed(parlour, *args):
    status, out, err = parlour(*args, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def boards(tmp_path, monkeypatch):
    """The working folder, with Tic-Tac-Foot's files in it."""
    shutil.copytree(MAPS / "tic-tac-foot", tmp_path / "tic-tac-foot")
    for path in MAPS.glob("tic-tac-foot*.t?x"):
        shutil.copy(path, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def unplayed(monkeypatch):
    monkeypatch.setattr(Playtest, "play", lambda *_: pytest.fail("a game was played"))


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_combination_is_what_playtest_gives_for_its_terms(parlour, jobs):
    common = "liars-dice", "--games", 12, "--seed", 5, "--set", "dime=on"
    varying = "--vary", "Lives=No,ON", "--vary", "players=2,3", "--jobs", jobs
    entries = printed(parlour, "compare", *common, *varying)
    assert [entry["varied"] for entry in entries] == [
        {"lives": lives, "players": players} for lives in ("No", "ON") for players in "23"
    ]
    for entry in entries:
        lives, players = entry["varied"].values()
        seats = ",".join(["normal"] * int(players))
        alone = printed(parlour, "playtest", *common, "--set", f"lives={lives}", "--seats", seats)
        assert alone | {"seconds": entry["seconds"]} == {name: entry[name] for name in alone}


def test_maps_and_presets_are_played_as_playtest_plays_them(parlour):
    big, common = MAPS / "tic-tac-foot-big.tmx", ("tic-tac-foot", "--games", 3)
    common += "--seats", "random,random"
    varying = "--vary", f"map={MAPS / 'tic-tac-foot.tmx'},{big}", "--vary", "preset=original"
    small, large = printed(parlour, "compare", *common, *varying, "--jobs", 1)
    alone = printed(parlour, "playtest", *common, "--map", big, "--preset", "original")
    assert small["moves"] != large["moves"] == alone["moves"]


def test_one_command_ranks_the_five_house_rules(parlour):
    entries = printed(parlour, *DICE, "--each", HOUSE_RULES, "--games", 40)
    changes = [{name: "on"} for name in HOUSE_RULES.split(",")]
    assert [entry["varied"] for entry in entries] == [{}, *changes]
    leads = [entry["first_leader_wins"] for entry in sorted(entries, key=lambda e: e["rank"])]
    assert leads == sorted(leads)


def test_the_table_is_ranked_by_the_chosen_figure_and_marks_what_is_beyond_luck(parlour):
    _, out, _ = parlour(*DICE, "--vary", "players=4,2,4", "--rank", "turns", "--games", 30)
    rows = [line for line in out.splitlines() if line[:2].strip().isdecimal()]
    assert [(row.split()[1], "*" in row) for row in rows] == [
        ("players=2", True),
        ("players=4", False),
        ("players=4", False),
    ]
    assert "Bonferroni" in out


def test_a_grid_tells_the_average_effect_of_each_value(parlour):
    _, out, _ = parlour(*DICE, "--vary", "lives=off,on", "--vary", "dime=off,on", "--games", 2)
    assert "lives=on, not off" in out
    assert "dime=on, not off" in out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("liars-dice", "nothing to compare"),
        ("liars-dice --vary lives", "is not NAME=VALUE"),
        ("liars-dice --vary lives=on,", "is not NAME=VALUE"),
        ("liars-dice --vary lives=on,maybe", 'cannot be "maybe"'),
        ("liars-dice --vary dice=3,11", "a whole number from 1 to 10"),
        ("liars-dice --vary peny=on,off", 'Did you mean "penny"?'),
        ("liars-dice --each lives,peny", 'Did you mean "penny"?'),
        ("liars-dice --vary players=2,9", '2 to 8 players, not "9"'),
        ("liars-dice --vary players=2,3 --seats normal,hard,wise", 'no kind of seat "wise"'),
        ("liars-dice --vary preset=original,odd", 'no preset "odd"'),
        ("liars-dice --vary map=a.tmx", "has no board"),
        ("liars-dice --vary dime=on --vary dime=off", "varied twice"),
        ("liars-dice --vary dime=on,off --set dime=on", "--set fixes it"),
        ("liars-dice --vary dime=off --each", "nothing to compare"),
        ("liars-dice --vary dime=on --rank margins", 'Did you mean "margin"?'),
        ("liars-dice --vary dime=on --seats human,easy", '"human"'),
        ("tic-tac-foot --vary map=a.tmx --map b.tmx", "--map fixes it"),
        ("tic-tac-foot --vary line=3,6", "line=6 cannot be played."),
        (
            "liars-dice --vary players=2,3,4,5,6,7,8"
            + "".join(f" --vary {name}=off,on" for name in HOUSE_RULES.split(",")),
            "224 variants, and the limit is 100",
        ),
        ("liars-dice --vary dime=on --csv out.xlsx", "not a .xlsx file"),
        ("liars-dice --vary dime=on --csv out --report OUT", "over each other"),
        ("liars-dice --vary dime=on --csv out --report out/a.png", "over each other"),
    ],
)
def test_a_bad_request_gets_one_message_before_any_game(parlour, boards, unplayed, args, words):
    before = sorted(boards.iterdir())
    status, out, err = parlour("compare", *args.split(), "--jobs", 1)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert sorted(boards.iterdir()) == before


@pytest.mark.parametrize("flag", ["--csv", "--report"])
@pytest.mark.parametrize("name", ["tic-tac-foot-big.tmx", "tic-tac-foot.tsx"])
def test_no_output_lands_on_a_varied_map_or_its_files(parlour, boards, unplayed, flag, name):
    varying = "--vary", "map=tic-tac-foot.tmx,tic-tac-foot-big.tmx", "--jobs", 1
    status, _, err = parlour("compare", "tic-tac-foot", *varying, flag, name)
    assert status == 2
    assert "is an input" in err


@pytest.mark.parametrize(
    "asked",
    ["compare --vary preset=Ours", "compare --preset ours --each line", "playtest --preset ours"],
)
def test_no_output_lands_on_the_board_of_saved_house_rules(parlour, boards, unplayed, asked):
    settings, board = Settings(), boards / "tic-tac-foot-big.tmx"
    keep_house_rules(CATALOGUE["tic-tac-foot"], settings, "Ours", {}, board)
    save_settings(find_home().settings, settings)
    status, _, err = parlour(*asked.split(), "tic-tac-foot", "--jobs", 1, "--report", board)
    assert status == 2
    assert "is an input" in err


def test_a_table_with_no_extension_replaces_only_an_earlier_table(parlour, tmp_path):
    args = *DICE, "--vary", "dime=on", "--games", 1, "--csv", tmp_path / "table"
    assert [parlour(*args)[0], parlour(*args)[0]] == [0, 0]
    (tmp_path / "table").write_text("my notes")
    assert parlour(*args)[0] == 2
    assert (tmp_path / "table").read_text() == "my notes"


def test_a_name_that_looks_like_a_formula_stays_text_in_the_csv(parlour, boards):
    names = ["=1+1.tmx", "+é.tmx", "-a.tmx", "@a.tmx"]
    for name in names:
        shutil.copy("tic-tac-foot.tmx", name)
    args = "--vary", f"map={','.join(names)}", "--seats", "random,random", "--games", 2, "--jobs", 1
    entries = printed(parlour, "compare", "tic-tac-foot", *args, "--csv", "out.csv")
    rows = read_csv(boards / "out.csv")
    assert [row["map"] for row in rows] == [f"'{name}" for name in names]
    assert [float(row["turns"]) for row in rows] == [entry["turns"]["mean"] for entry in entries]
    assert (boards / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize(("batches", "games"), [(1, [5, 0]), (5, [15, 10])])
def test_ctrl_c_keeps_what_was_played_and_marks_it_partial(
    parlour, tmp_path, monkeypatch, batches, games
):
    play, calls = Playtest.play, count()

    def interrupted(test, numbers):
        if next(calls) == batches:
            raise KeyboardInterrupt
        return play(test, numbers)

    monkeypatch.setattr(Playtest, "play", interrupted)
    outputs = "--csv", tmp_path / "a.csv", "--report", tmp_path / "a.png", "--json"
    status, out, err = parlour(*DICE, "--vary", "dime=off,on", "--games", 100, *outputs)
    assert (status, err) == (130, f"Stopped after {sum(games)} of 200 games.\n")
    assert [(e["games"], e["partial"]) for e in json.loads(out)] == [(n, True) for n in games]
    assert [row["partial"] for row in read_csv(tmp_path / "a.csv")] == ["yes", "yes"]
    assert (tmp_path / "a.png").stat().st_size
