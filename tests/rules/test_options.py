"""Options, presets, a board's own rules, and the numbers on a help page."""

import json

import pytest
from msgspec.structs import replace

from engine.boards.loading import load_plan
from engine.errors import BadRequest
from engine.rules.help_page import help_page
from engine.rules.options import Preset, number, switch
from engine.rules.setup import arrange, find_preset, seat_players
from engine.storage.saves import open_match, write_save
from tests.matches import CATALOGUE, setup_for
from tests.workshop.boards import copy_of

GOAL = number(
    "goal",
    (2000, 500),
    "Goal",
    "{} points win.",
    within=(0, 10_000),
    words={0: "None"},
    meanings={0: "Play on."},
)
KONG, TWO = CATALOGUE["donkey-kong"], seat_players(["human"] * 2)


def board_with(game_id, **properties):
    path = copy_of(game_id)
    text = path.read_text(encoding="utf-8")
    for name in properties:
        text = text.replace(f'<property name="{name}"', '<ignored name=""')
    lines = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    path.write_text(text.replace("<properties>", f"<properties>{lines}", 1), encoding="utf-8")
    return path


def warnings(path):
    return [problem.message for problem in load_plan(path, CATALOGUE.surveys).warnings]


@pytest.mark.parametrize("typed", ["1500", " 1500 ", "1,500", "01500", "1500.0", "+1500"])
def test_a_number_has_one_stored_spelling(typed):
    assert GOAL.read(typed) == "1500"


@pytest.mark.parametrize(
    "typed", ["10001", "-1", "1.5", "1.500", "1,5", "", "lots", "9" * 5000, "٣"]
)
def test_a_number_out_of_range_is_refused_with_the_range(typed):
    with pytest.raises(BadRequest, match=r"a whole number from 0 to 10,000\.$") as refusal:
        GOAL.read(typed)
    assert len(str(refusal.value)) < 160


def test_values_are_spelled_for_people():
    assert [GOAL.spell(value) for value in ("0", "2000")] == ["None", "2,000"]
    assert [switch("a", "", "").read(word) for word in ("True", "no", "ON")] == ["on", "off", "on"]


def test_a_description_follows_its_value():
    assert [GOAL.describe(value) for value in ("1500", "0")] == ["1,500 points win.", "Play on."]
    assert switch("a", "", "Yes.", off="No.").describe("off") == "No."


def test_a_choice_wins_over_the_preset_and_the_preset_over_the_board():
    board = board_with("donkey-kong", ladders="Climb", barrels="every-round")
    preset = Preset("mine", "", {"barrels": "every-turn"}, str(board))

    def terms(**request):
        options = arrange(KONG, TWO, **request).options
        return options["ladders"], options["barrels"]

    assert terms(board=board) == ("climb", "every-round")
    assert terms(preset=preset) == ("climb", "every-turn")
    assert terms(preset=preset, options={"barrels": "every-round"}) == ("climb", "every-round")
    assert terms(preset=preset, board=KONG.map) == ("jump", "every-turn")
    assert terms(preset=find_preset("Original", KONG.all_presets), board=board)[0] == "jump"


def test_a_map_property_that_cannot_apply_warns_with_the_cure_and_is_ignored():
    board = board_with("donkey-kong", titel="x", ladders="up", barrels="every-round")
    unknown, wrong = warnings(board)
    assert ('"titel"' in unknown, 'Did you mean "title"?' in unknown) == (True, True)
    assert wrong.endswith('"ladders" is "up", so it is ignored. Make it one of: jump, climb.')
    assert arrange(KONG, TWO, board=board).options["barrels"] == "every-round"


def test_a_board_whose_own_rules_cannot_be_played_on_it_still_plays():
    board = board_with("tic-tac-foot", line="6")
    (warning,) = warnings(board)
    assert "no 6 cells in a row" in warning
    assert arrange(CATALOGUE["tic-tac-foot"], TWO, board=board).options["line"] == "5"


def test_terms_that_cannot_be_played_are_refused_but_a_game_saved_on_them_plays_on(tmp_path):
    game, options = CATALOGUE["tic-tac-foot"], {"line": "6"}
    with pytest.raises(BadRequest, match="no 6 cells in a row"):
        arrange(game, TWO, options=options)
    setup = arrange(game, TWO, options=options, saved=True)
    write_save(tmp_path / "save.json", setup, [], finished=False)
    assert open_match(tmp_path / "save.json", CATALOGUE).setup.options["line"] == "6"


def test_an_option_that_a_save_does_not_name_has_its_default_whatever_the_map_says(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("engine.storage.saves.carried", lambda plan: plan.bundle, raising=False)
    monkeypatch.setattr("engine.boards.carrying.carried", lambda plan: plan.bundle)
    path, board = tmp_path / "save.json", board_with("donkey-kong", ladders="climb")
    write_save(path, arrange(KONG, TWO, board=board), [], finished=False)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"options": {}}))
    setup = open_match(path, CATALOGUE).setup
    assert (setup.plan.board.properties["ladders"], setup.options["ladders"]) == ("climb", "jump")


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("2000", "Win $2,000 in 2,000 turns with 2,000 dice.\n- Hurry.\n"),
        ("1", "Win $1 in 1 turn with 1 die.\n- Hurry.\n"),
        ("0", "Win $0 in 0 turns with 0 dice.\n- Rest.\n"),
    ],
)
def test_a_help_page_follows_the_numbers_in_force(tmp_path, goal, expected):
    (tmp_path / "help.md").write_text(
        "Win <var goal>$2,000</var> in <var goal one=turn>2,000 turns</var> with "
        '<var goal many=dice>1 die</var>.\n- <span if="goal!=0">Hurry.</span>\n'
        '- <span if="goal=0">Rest.</span>\n'
    )
    assert help_page(replace(KONG, help=tmp_path / "help.md"), {"goal": goal}) == expected


def test_a_help_page_tells_only_of_the_spaces_that_the_board_has(tmp_path):
    (tmp_path / "help.md").write_text(
        '![A](a)\n<span has="moat">![B](b)</span>\n![C](c)\n\n'
        '<span has="moat sling">Aim<span if="goal=0"> well</span>.</span>'
        '<span if="goal=0"><span has="moat"> Swim.</span></span>'
    )
    game, board = replace(KONG, help=tmp_path / "help.md"), setup_for("four-tile").plan.board
    assert help_page(game, {"goal": "0"}, board) == "![A](a)\n![C](c)\n\nAim well."
    assert help_page(game, {"goal": "0"}).endswith("Aim well. Swim.")


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_every_preset_can_be_played_and_every_suggestion_is_in_range(game):
    for preset in game.all_presets:
        setup = arrange(game, seat_players(["human"] * game.players[0]), preset=preset)
        assert preset.options.items() <= setup.options.items()
    for option in filter(lambda option: option.range, game.options):
        assert all(option.range[0] <= int(value) <= option.range[1] for value in option.values)
