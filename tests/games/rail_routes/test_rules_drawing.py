"""The deal, train cards and tickets."""

from collections import Counter

import pytest

from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove
from games.rail_routes.rules.cards import COLOURS
from games.rail_routes.rules.events import Drew, Kept, Shuffled, Swept
from games.rail_routes.rules.state import Phase
from tests.games.rail_routes.positions import GAME, position, ticket
from tests.matches import play, played, start

TWO_WILDS = ("red", "wild", "wild", "blue", "green")


def dealt(players=2, options=None):
    match = start(GAME, players, options)
    while match.state.phase is not Phase.KEEP:
        match.play(match.ask.outcome(match.luck))
    return match


def test_the_deck_has_twelve_of_each_colour_and_fourteen_wilds():
    assert Counter(start(GAME).ask.words) == {**dict.fromkeys(COLOURS, 12), "wild": 14}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_starts_with_45_cars_four_cards_and_three_tickets(players):
    match = dealt(players)
    while match.state.phase is not Phase.ACT:
        keeping = match.state.phase is Phase.KEEP
        match.play(match.ask.moves[-1] if keeping else match.ask.outcome(match.luck))
    starts = {(c.cars, len(c.hand), len(c.tickets)) for c in match.state.companies}
    assert starts == {(45, 4, 3)}
    assert len(list(filter(None, match.state.row))) == 5
    assert match.ask.seat == 0


def test_the_cars_option_gives_everyone_thirty():
    assert {c.cars for c in start(GAME, 3, {"cars": "30"}).state.companies} == {30}


@pytest.mark.parametrize(("keep", "sizes"), [("1", {1, 2, 3}), ("2", {2, 3})])
def test_the_keep_option_sets_how_many_first_tickets_must_stay(keep, sizes):
    match = dealt(options={"keep": keep})
    assert {move.count(" ") for move in match.ask.moves} == sizes
    with pytest.raises(IllegalMove, match=f"at least {keep}"):
        match.play("keep")


def test_a_turn_draws_two_cards_and_a_card_taken_is_replaced_at_once():
    match = position()
    play(match, "take 2 blue", "show orange")
    assert match.state.row == ("red", "orange", "green", "black", "white")
    play(match, "take deck", "draw purple")
    assert match.state.companies[0].hand == ("blue", "purple")
    assert match.ask.seat == 1


def test_after_one_card_only_another_card_will_do():
    match = position(hand=["red"])
    play(match, "take deck", "draw red")
    for move in ("tickets", "claim a-b with 1 red"):
        with pytest.raises(IllegalMove, match="Take another"):
            match.play(move)


def test_a_face_up_wild_is_the_whole_draw():
    match = position(row=TWO_WILDS)
    play(match, "take 2 wild", "show red")
    assert match.ask.seat == 1


def test_a_face_up_wild_cannot_be_taken_after_another_card():
    match = position()
    play(match, "take 1 red", "show wild")
    with pytest.raises(IllegalMove, match="wild uses two draws"):
        match.play("take 1 wild")


def test_a_wild_from_the_deck_is_one_card():
    match = position()
    play(match, "take deck", "draw wild", "take deck", "draw wild")
    assert match.state.companies[0].hand == ("wild", "wild")


def test_the_draw_option_gives_three_cards():
    match = position(options={"draw": "3"})
    play(match, *["take deck", "draw red"] * 2)
    assert match.ask.seat == 0
    play(match, "take deck", "draw red")
    assert match.ask.seat == 1


@pytest.mark.parametrize("wild_first", [True, False])
def test_a_face_up_wild_uses_two_of_three_draws(wild_first):
    match = position(options={"draw": "3"}, row=TWO_WILDS)
    wild, plain = ["take 2 wild", "show red"], ["take deck", "draw red"]
    play(match, *(wild if wild_first else plain))
    assert ("take 3 wild" in match.ask.moves) is not wild_first
    play(match, *(plain if wild_first else wild))
    assert match.ask.seat == 1


def test_three_face_up_wilds_replace_all_five():
    match = position(row=TWO_WILDS)
    assert Swept() in play(match, "take 1 red", "show wild")
    assert match.state.discards == ("blue", "green", "wild", "wild", "wild")
    play(match, "show red red red red wild")
    assert match.state.row == ("red", "red", "red", "red", "wild")
    assert (match.ask.seat, match.state.phase) == (0, Phase.DRAW)


def test_three_wilds_in_the_opening_row_are_replaced_too():
    match = start(GAME, log=["deal red red red red"] * 2)
    assert Swept() in play(match, "show wild wild wild red red")


def test_the_row_is_replaced_at_most_three_times_running():
    match = position(row=TWO_WILDS)
    events = play(match, "take 1 red", "show wild", *["show wild wild wild red blue"] * 3)
    assert events.count(Swept()) == 3
    assert match.state.row.count("wild") == 3
    assert Swept() in play(match, "take 4 red", "show green")


def test_a_full_row_of_wilds_and_no_deck_ends_the_draw_after_one_card():
    match = position(row=("wild",) * 5, deck=("red",))
    play(match, "take deck", "draw red")
    assert match.ask.seat == 1
    assert "take 5 wild" in match.ask.moves


def test_an_empty_deck_is_refilled_from_the_discards():
    match = position(deck=("red",), discards=("blue", "green"))
    assert Shuffled(2) in play(match, "take deck", "draw red")
    assert (match.state.deck, match.state.discards) == (("blue", "green"), ())


def test_a_new_row_may_span_a_shuffle():
    match = position(row=TWO_WILDS, deck=("black", "black", "wild"))
    play(match, "take 1 red", "show wild", "show black black", "show blue green wild")
    assert match.state.row == ("black", "black", "blue", "green", "wild")


def test_with_few_cards_left_you_take_what_there_is():
    match = position(row=(None, "red", None, None, None), deck=())
    with pytest.raises(IllegalMove, match="both empty"):
        match.play("take deck")
    play(match, "take 2 red")
    assert match.ask.seat == 1


def test_cards_paid_fill_the_gaps_in_the_row():
    match = position(row=(None,) * 5, deck=(), hand=["red", "red"])
    play(match, "claim b-c with 2 red", "show red red")
    assert match.state.row == ("red", "red", None, None, None)
    assert match.ask.seat == 1


def test_of_three_tickets_one_must_stay_whatever_the_keep_option():
    match = position(options={"keep": "2"})
    play(match, "tickets", "offer a-h b-g c-e")
    assert len(match.ask.moves) == 7
    play(match, "keep b-g")
    assert match.state.companies[0].tickets == (ticket(match, "b-g"),)
    assert match.ask.seat == 1


def test_returned_tickets_go_under_the_pile_and_come_up_last():
    words = ("a-h", "b-g", "c-e", "d-e", "a-d")
    ah, bg, ce, de, ad = (ticket(position(), word) for word in words)
    match = position(pile=tuple(sorted((ah, bg, ce, de, ad))))
    play(match, "tickets", "offer a-h b-g c-e", "keep b-g", "tickets")
    assert set(match.ask.words) == {"d-e", "a-d"}
    play(match, "offer d-e a-d")
    assert match.state.offer == (de, ad, ah)


def test_with_few_tickets_left_you_take_what_there_is():
    match = position(pile=(), under=((0, 1),))
    play(match, "tickets")
    assert match.ask.moves == ("keep a-b",)
    play(match, "keep a-b")
    with pytest.raises(IllegalMove, match="no tickets left"):
        match.play("tickets")


def test_rivals_see_that_cards_and_tickets_are_drawn_but_not_which():
    match = position()
    play(match, "take 1 red", "show red", "take deck", "draw blue")
    assert match.events(PUBLIC) == [Drew(0, (None,))]
    seen = match.view(frozenset({1})).companies[0]
    assert (seen.hand, seen.card_count, seen.known) == ((), 2, ("red",))
    play(match, "tickets", "offer a-h b-g c-e", "keep b-g")
    assert match.events(frozenset({0})) == [Kept(1, (None,), 3)]
    assert match.view(frozenset({0})).under == (None, None)
    assert match.view(frozenset({1})).under == (ticket(match, "a-h"), ticket(match, "c-e"))


def test_a_turn_is_one_players_action():
    match = played(GAME, ["normal", "easy"])
    actions = sum(p.state.phase is Phase.ACT for p in match.positions)
    assert match.ending.turns == actions
