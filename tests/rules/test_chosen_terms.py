"""What a person gets by choosing presets, boards and options in any order."""

import pytest
from msgspec.structs import replace

from engine.boards.loading import load_plan
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.setup import arrange, seat_players
from engine.rules.terms_wording import departure, own_rules_line
from engine.storage.last_terms import first_preset, recall_terms, remember_terms, terms_of
from engine.storage.presets import keep_house_rules
from engine.storage.settings import LastTable, Settings
from tests.matches import CATALOGUE
from tests.rules.test_options import board_with
from tests.scenes.many_options import made_up

GAME, TWO = made_up("donkey-kong"), seat_players(["human"] * 2)
ORIGINAL, QUICK, FAMILY = GAME.all_presets


def read(terms):
    terms.read_board(load_plan(terms.board, CATALOGUE.surveys))
    return terms


def visit(terms, board):
    terms.choose_board(board)
    return read(terms)


def test_a_board_lays_its_rules_over_the_preset_and_takes_them_away_again():
    terms = visit(ChosenTerms(GAME, FAMILY), board_with(GAME.id, purse="900"))
    assert (terms.options["purse"], terms.options["pace"]) == ("900", "brisk")
    assert departure(terms) == "the board’s own rules"
    assert own_rules_line(terms) == "This board’s own rules apply. Purse: 900"
    assert not visit(terms, GAME.map).changed


def test_a_property_at_the_games_default_leaves_the_preset_alone():
    terms = visit(ChosenTerms(GAME, FAMILY), board_with(GAME.id, purse="2000"))
    assert (terms.changed, own_rules_line(terms)) == (False, "")


@pytest.mark.parametrize("preset", GAME.all_presets, ids=lambda preset: preset.name)
def test_a_preset_chosen_last_gives_what_the_command_line_gives(preset):
    board = board_with(GAME.id, purse="900", gusts="true")
    terms = visit(ChosenTerms(GAME, QUICK), board)
    terms.set("ladders", "climb")
    terms.choose_preset(preset)
    assert terms.options == arrange(GAME, TWO, board=board, preset=preset).options
    assert (terms.board, terms.changed) == (board, False)
    assert "set aside" in own_rules_line(terms)


def test_an_option_set_by_hand_outlasts_boards_and_is_no_change_once_set_back():
    terms = ChosenTerms(GAME, FAMILY)
    terms.set("purse", "777")
    assert visit(terms, board_with(GAME.id, purse="900")).options["purse"] == "777"
    assert departure(visit(terms, GAME.map)) == "1 change"
    terms.set("purse", "500")
    assert not terms.changed


def test_a_presets_board_comes_and_goes_with_it_but_a_chosen_board_stays():
    brought, mine = board_with(GAME.id, purse="900"), board_with(GAME.id)
    family = replace(FAMILY, map=str(brought))
    terms = read(ChosenTerms(GAME, family))
    assert (terms.board, terms.options["purse"]) == (brought, "500")
    assert departure(visit(terms, mine)) == "another board"
    assert not visit(terms, brought).changed
    terms.choose_preset(ORIGINAL)
    assert terms.board == GAME.map
    visit(terms, mine).choose_preset(family)
    terms.choose_preset(QUICK)
    assert terms.board == mine


def test_a_rule_changed_in_the_map_wins_over_an_earlier_choice():
    terms = visit(ChosenTerms(GAME, FAMILY), board_with(GAME.id, purse="900"))
    terms.set("purse", "777")
    terms.set("gusts", "on")
    terms.follow_board(load_plan(board_with(GAME.id, purse="2000"), CATALOGUE.surveys))
    assert (terms.options["purse"], terms.options["gusts"]) == ("2000", "on")


# What is remembered


def released(**options):
    return Settings(tables={GAME.id: LastTable(TWO, {"ladders": "jump"} | options)})


def test_family_comes_first_until_somebody_has_chosen():
    assert first_preset(GAME, Settings()) == first_preset(GAME, released()) == FAMILY
    settings = Settings()
    remember_terms(settings, ChosenTerms(GAME, ORIGINAL), TWO)
    assert first_preset(GAME, settings) == ORIGINAL


def test_a_released_table_keeps_its_choices_and_drops_what_is_not_allowed():
    terms = recall_terms(GAME, released(ladders="climb", purse="7", gone="on"), [GAME.map])
    assert (terms.preset, terms.changes) == (ORIGINAL, {"ladders": "climb"})


def test_a_remembered_table_follows_its_boards_rules_and_keeps_what_was_set_by_hand():
    settings, board = Settings(), board_with(GAME.id, purse="900")
    terms = visit(ChosenTerms(GAME, FAMILY), board)
    terms.set("gusts", "on")
    remember_terms(settings, terms, TWO)
    board.write_bytes(board.read_bytes().replace(b'"purse" value="900"', b'"purse" value="950"'))
    again = read(recall_terms(GAME, settings, [GAME.map, board]))
    assert (again.preset, again.changes) == (FAMILY, {"purse": "950", "gusts": "on"})
    assert recall_terms(GAME, settings, [GAME.map]).board == GAME.map


def test_a_game_in_play_is_known_by_the_nearest_preset():
    settings = Settings()
    keep_house_rules(GAME, settings, "Ours", {"gusts": "on", "purse": "123"}, GAME.map)

    def known(**request):
        terms = terms_of(arrange(GAME, TWO, **request), settings)
        return terms.preset.name, departure(terms)

    assert known() == ("original", "")
    assert known(preset=FAMILY, options={"gusts": "on"}) == ("family", "1 change")
    assert known(options={"gusts": "on", "purse": "123"}) == ("Ours", "")
