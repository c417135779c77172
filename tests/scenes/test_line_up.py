from random import Random

import pytest
from msgspec.structs import replace

from engine.rules.cast import CAST, character_of
from engine.rules.setup import COLOURS, Player, seat_players
from engine.scenes.players.line_up import LineUp
from engine.storage.players import Roster


@pytest.fixture
def roster(home):
    roster = Roster(home, ())
    for name, colour, face in (
        ("Ann", "blue", "owl"),
        ("Bo", "blue", "cat"),
        ("Cy", "pink", "dog"),
    ):
        roster.add(name, colour, face)
    return roster


def table(roster, kinds=("human", "normal"), most=4, joining=()):
    line_up = LineUp(roster, (2, most), seat_players(kinds))
    for name in joining:
        line_up.seat(roster.named(name))
    return line_up


def names(line_up):
    return [player.name for player in line_up.players]


@pytest.mark.parametrize(
    ("kinds", "most", "joining", "expected"),
    [
        (["human", "easy"], 4, ["Cy"], ["Cy", "Sprocket"]),
        (["human", "easy"], 4, ["Cy", "Bo"], ["Cy", "Sprocket", "Bo"]),
        (["human", "easy"], 2, ["Cy", "Bo"], ["Cy", "Bo"]),
        (["human", "human"], 3, ["Cy"], ["Ruby", "Sky", "Cy"]),
        (["easy", "human", "human"], 3, ["Cy"], ["Major Tock", "Cy", "Goldie"]),
        (["human", "easy"], 2, ["Cy", "Bo", "Ann", "Cy"], ["Ann", "Cy"]),
    ],
)
def test_a_player_replaces_a_lone_guest_or_takes_the_seat_least_missed(
    roster, kinds, most, joining, expected
):
    assert names(table(roster, kinds, most, joining)) == expected


def test_the_computer_gives_up_a_colour_and_a_player_does_not(roster):
    line_up = table(roster, joining=["Ann", "Bo"])
    assert [player.colour for player in line_up.players] == ["blue", "red", "yellow"]


def test_a_name_typed_in_a_computers_seat_is_a_persons(roster):
    line_up = table(roster)
    for untouched in ("Sprocket", " "):
        line_up.set_name(1, untouched)
        assert not line_up.players[1].human
    line_up.set_name(1, " Di  Di ")
    assert line_up.players[1] == Player("Di Di", "blue", "human", "fox", "di di")
    line_up.set_name(1, "CY")
    assert line_up.players[1] == roster.named("Cy").seated


def test_typing_the_name_of_a_seated_player_changes_places_with_them(roster):
    line_up = table(roster, joining=["Ann", "Cy"])
    line_up.set_name(0, "cy")
    assert names(line_up) == ["Cy", "Sprocket", "Ann"]


def test_guests_and_the_computer_give_up_a_name(roster):
    line_up = table(roster, ["human", "easy", "human"])
    line_up.set_name(2, "sprocket")
    assert names(line_up)[1] in {each.name for each in CAST} - {"Sprocket"}
    line_up.set_name(2, "Ruby")
    assert names(line_up)[::2] == ["Guest", "Ruby"]


def test_a_guest_is_never_taken_for_a_player_of_the_same_name(roster):
    roster.add("Sky", "green", "frog")
    line_up = table(roster)
    line_up.set_kind(1, "human")
    assert (line_up.players[1].name, line_up.is_guest(1)) == ("Guest", True)


def test_stepping_through_the_levels_brings_the_person_back(roster):
    line_up = table(roster)
    line_up.set_name(0, "Di")
    before = [*line_up.players]
    for kind in ("easy", "hard", "human"):
        line_up.set_kind(0, kind)
    assert line_up.players == before


def test_only_typed_names_become_players_and_only_as_they_stand_at_the_start(roster, home):
    line_up = table(roster, ["human", "human", "easy"])
    line_up.set_name(1, "Dj")
    line_up.set_name(1, "Di")
    line_up.remember()
    stored = Roster(home, ())
    assert [profile.name for profile in stored.players] == ["Ann", "Bo", "Cy", "Di"]
    assert stored.named("Di").seated == line_up.players[1]


def test_a_player_keeps_a_colour_that_they_chose_but_not_one_that_they_were_left(roster):
    line_up = table(roster, joining=["Ann", "Bo", "Cy"])
    line_up.recolour(3)
    line_up.remember()
    assert [profile.colour for profile in roster.players] == ["blue", "blue", "red"]


def test_recalled_seats_show_what_has_become_of_their_players(roster):
    ann, bo, cy = roster.players
    last = ann.seated, replace(bo.seated, colour="red"), replace(cy.seated, kind="easy", away=True)
    roster.keep(replace(ann, name="Annie", colour="teal"))
    roster.keep(replace(bo, removed=True))
    assert LineUp(roster, (2, 4), last).players == [
        Player("Annie", "teal", "human", "owl", "ann"),
        Player("Ruby", "red", "human", id="ruby"),
        cy.seated,
    ]


def test_computer_players_of_older_settings_join_the_cast_and_keep_a_name_that_was_typed(roster):
    last = *seat_players(["human", "hard"]), Player("HAL", "green", "random")
    assert LineUp(roster, (2, 4), last).players[1:] == [
        Player("Sprocket", "blue", "hard", "robot"),
        Player("HAL", "green", "random", "dinosaur"),
    ]


def test_a_company_is_made_to_fit_the_game_at_the_computers_cost(roster):
    company = seat_players(["easy", "human", "easy", "human"])
    assert names(LineUp(roster, (2, 2), company)) == ["Sky", "Fern"]
    assert len(LineUp(roster, (6, 8), company).players) == 6


@pytest.mark.parametrize("most", [2, 4, 8])
def test_whatever_is_done_no_two_seats_are_alike_and_everybody_has_their_id(roster, most):
    rng, line_up = Random(most), table(roster, most=most)
    typed = ["", "ann", "Bo", "Di", "Ruby", "Sky", "Guest", "Rex", "Sprocket"]
    for _ in range(1500):
        seat, dice = rng.randrange(len(line_up.players)), rng.randrange(8)
        if dice == 0:
            line_up.seat(rng.choice(roster.players))
        elif dice == 1:
            name = rng.choice(typed)
            if not any(p.name == name and p.human and p.portrait for p in line_up.players):
                line_up.set_name(seat, name)
        elif dice == 2:
            line_up.set_kind(seat, rng.choice(["human", "easy"]))
        elif dice == 3:
            line_up.recolour(seat)
        elif dice == 4 and not line_up.players[seat].human:
            line_up.recast(seat)
        elif dice == 5:
            line_up.remove(seat) if rng.random() < 0.5 else line_up.follow(roster)
        elif len(line_up.players) < most:
            line_up.add_computer()
        seats = line_up.players
        toys = [character_of(player) for player in seats if not player.human]
        assert not line_up.objection
        assert 2 <= len({player.colour for player in seats} & {*COLOURS}) == len(seats) <= most
        assert len(set(toys) - {None}) == len(toys)
        assert all(p.id == (roster.id_for(p.name) if p.human else "") for p in seats)
