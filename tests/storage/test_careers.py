"""What the results add up to, for each person."""

import shutil

import pytest
from msgspec.structs import replace

from engine.rules.occasion import Occasion
from engine.rules.setup import Player
from engine.storage.careers import Totals
from engine.storage.records import Result
from tests.recording import careers, enrol, hold_evening, people, record, result, summary
from tests.storage.make_samples import SAMPLES

ANN, BOB, CY = TRIO = people("Ann", "Bob", "Cy")
PAIR = ANN, BOB


def test_a_draw_is_neither_a_win_nor_a_loss():
    record(result(PAIR, [1]), result(PAIR, []), result(PAIR, [2]), result(PAIR, [], "four-tile"))
    ann = careers()["Ann"]
    assert (ann.totals, ann.totals.played) == (Totals(won=1, drawn=2, lost=1), 4)
    assert {game: t.drawn for game, t in ann.games.items()} == {"rail-routes": 1, "four-tile": 1}
    assert ann.outcomes == ["won", "drawn", "lost", "drawn"]


def test_head_to_head_counts_the_games_that_only_one_of_the_two_won():
    record(result(TRIO, [1, 2], "season-salad"), result(TRIO, [3]), result(TRIO, [1]))
    against = {who: (t.won, t.lost) for who, t in careers()["Ann"].against.items()}
    assert against == {"bob": (1, 0), "cy": (2, 1)}


def test_a_streak_ends_with_a_draw_or_a_loss_and_passes_over_a_stopped_game():
    won, lost = result(PAIR, [1]), result(PAIR, [2])
    stopped = [replace(each, stopped=True) for each in (won, lost)]
    record(won, won, won, result(PAIR, []), won, lost, won, *stopped, won)
    ann = careers()["Ann"]
    assert (ann.streak, ann.best_streak, ann.totals) == (2, 3, Totals(7, 1, 2))


def test_a_best_score_is_kept_for_each_preset_and_size_of_table():
    record(
        result(PAIR, [2], scores=[80, 90]),
        result(TRIO, [1], scores=[50, 1, 1]),
        result(PAIR, [1], scores=[30, 1], preset="quick"),
        result(PAIR, [1], scores=[70, 1]),
    )
    best = careers()["Ann"].games["rail-routes"].best
    assert [(*kind, each.score) for kind, each in best.items()] == [
        ("family", 3, 50),
        ("quick", 2, 30),
        ("family", 2, 80),
    ]


@pytest.mark.parametrize(
    "unlike",
    [
        {"stopped": True},
        {"preset": ""},
        {"aids": ("hints",)},
        {"occasion": Occasion(challenge="Long haul")},
        {"game": "tic-tac-foot"},
    ],
    ids=lambda unlike: next(iter(unlike)),
)
def test_some_games_set_no_best_score(unlike):
    record(result(PAIR, [1], **unlike))
    (game,) = careers()["Ann"].games.values()
    assert (game.won, game.best) == (1, {})


def test_the_computer_has_no_career_but_a_seat_handed_to_it_counts_for_its_person():
    record(result((replace(ANN, kind="normal", away=True), Player("Bob", "blue", "hard")), [1]))
    assert {name: (c.totals.won, c.against) for name, c in careers().items()} == {"Ann": (1, {})}


def test_a_player_keeps_their_games_under_a_new_name_and_a_removed_one_is_left_out():
    record(result(TRIO, [1]))
    enrol("Annie", id="ann")
    enrol("Bob", removed=True)
    enrol("Dee")
    found = careers()
    assert [(name, c.guest, c.totals.played) for name, c in found.items()] == [
        ("Annie", False, 1),
        ("Dee", False, 0),
        ("Cy", True, 1),
    ]
    assert [*found["Annie"].against] == ["cy"]


def test_namesakes_are_told_apart():
    record(result((*PAIR, Player("Bob (2)", "teal", "human")), [1]))
    enrol("Bob", id="ann")
    assert [c.totals.won for c in careers().values()] == [1, 0, 0]
    assert careers()["Bob"].totals.won == 1


def test_only_an_evening_with_a_champion_counts():
    hold_evening(TRIO, result(TRIO, [2]), result(TRIO, [2]), result(TRIO, [1]))
    hold_evening(TRIO, result(TRIO, [1]), number=1, crowned=False)
    enrol("Robert", id="bob")
    crowns = {name: (c.crowns, c.evenings) for name, c in careers().items()}
    assert crowns == {"Robert": (1, 1), "Ann": (0, 1), "Cy": (0, 1)}
    ((_, score),) = summary().evenings
    assert score.verdict(crowned=True) == "Robert is the champion"


def test_the_results_of_the_first_release_go_on_counting_with_new_ones(home):
    shutil.copytree(SAMPLES / "format-1/records", home / "records")
    before = careers()["Zoë"]
    assert (before.guest, before.totals.played) == (False, len([*(home / "records").iterdir()]))
    record(result(people("ZOË", "Bob"), [1]))
    assert careers()["Zoë"].totals.won == before.totals.won + 1


def test_a_guest_in_a_colour_that_does_not_exist_can_still_be_drawn():
    record(Result(1, "a-lost-game", (Player("Ann", "mauve", "human"),), (1,)))
    assert careers()["Ann"].player.colour == "red"
