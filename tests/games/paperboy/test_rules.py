from collections import Counter

import pytest

from engine.rules.asks import Chance, Decision, Ending, Race
from engine.rules.controller import PUBLIC, Secrecy
from engine.rules.match import IllegalMove, Match
from games.paperboy.rules.cards import FACE_DOWN, SETS, least_useful
from games.paperboy.rules.events import Drew, Went
from tests.games.paperboy.positions import (
    CENTRE,
    ENDS,
    HAZARDS,
    NEARLY,
    ODDS,
    ROUTE,
    TRUMPS,
    claiming,
    dealt,
    hand,
    racing,
    with_deck,
)
from tests.matches import play, played, playtest, start


def refused(match, entry):
    before = match.state
    with pytest.raises(IllegalMove) as error:
        match.play(entry)
    assert match.state is before
    return str(error.value)


def test_the_deck_has_twelve_of_each_card_and_three_trumps():
    deck = Counter(start("paperboy").state.deck)
    assert deck.total() == 147
    assert deck.pop("trump") == 3
    assert deck == {card: 12 for cards in SETS for card in cards}


@pytest.mark.parametrize("players", [3, 4])
def test_the_computer_deals_four_to_everyone_and_four_face_up(players):
    match = start("paperboy", players)
    while isinstance(match.ask, Chance):
        assert match.ask.seat is None
        match.play(match.ask.outcome(match.luck))
    view = match.view(PUBLIC)
    assert view.hands == ((FACE_DOWN,) * 4,) * players
    assert len(view.centre) == 4
    assert FACE_DOWN not in view.centre
    assert view.deck == 147 - 4 * players - 4


def test_nobody_can_grab_before_the_dealer_says_go():
    match = dealt(NEARLY, ODDS, ENDS)
    refused(match, "@-1 p1 take fence 1 give 4")
    refused(match, "@0 p1 take fence 1 give 4")
    assert play(match, "@-1500") == []
    assert play(match, "@0") == [Went()]
    match.play("@0 p1 take fence 1 give 4")


@pytest.mark.parametrize("seconds", [10, 5, 20])
def test_everyone_plays_at_once_until_the_time_is_up(seconds):
    match = racing(NEARLY, ODDS, ENDS, seconds=seconds)
    assert match.ask.until == seconds * 1000
    play(match, "@10 p3 take dog 2 give 1", f"@{seconds * 1000 - 1} p1 take fence 1 give 4")
    refused(match, f"@{seconds * 1000} p2 take mailbox 3 give 1")


def test_a_card_is_taken_by_putting_one_in_its_place():
    match = racing(NEARLY, ODDS, ENDS)
    match.play("@900 p1 take fence 1 give 4")
    assert hand(match, 0) == ROUTE
    assert match.state.centre == ("rock", "dog", "mailbox", "hydrant")


def test_a_player_swaps_as_often_as_they_like_and_anyone_takes_what_is_put_down():
    match = racing(NEARLY, ODDS, ENDS)
    for ms in range(0, 1000, 100):
        play(match, f"@{ms} p1 take fence 1 give 4", f"@{ms} p1 take rock 1 give 4")
    play(match, "@2000 p1 take fence 1 give 4", "@2500 p2 take rock 1 give 2")
    assert hand(match, 1) == "dog rock tree fence"


def test_of_two_grabs_at_one_card_the_first_wins_and_the_second_does_nothing():
    match = racing(NEARLY, ODDS, ENDS)
    match.play("@700 p3 take fence 1 give 1")
    refused(match, "@701 p1 take fence 1 give 4")
    assert hand(match, 0) == NEARLY


def test_the_clock_never_runs_backwards():
    match = racing(NEARLY, ODDS, ENDS)
    match.play("@4000")
    refused(match, "@3999 p1 take fence 1 give 4")


def test_a_round_that_is_saved_half_way_resumes_at_that_moment():
    match = racing(NEARLY, ODDS, ENDS)
    play(match, "@900 p1 take fence 1 give 4", "@4321")
    resumed = Match(match.setup, match.log)
    assert resumed.positions == match.positions
    assert resumed.ask.now == 4321


def test_the_centre_goes_to_the_trash():
    match = claiming(NEARLY, ODDS, ENDS)
    assert match.state.centre == ()
    assert match.state.trash == tuple(CENTRE.split())


@pytest.mark.parametrize("cards", SETS)
def test_a_whole_set_in_any_order_scores_one_point_and_draws_four(cards):
    match = claiming(" ".join(reversed(cards)), ODDS, ENDS)
    play(match, "claim", "@3000", f"draw {NEARLY}")
    assert [each.score for each in match.rules.standings(match.view(PUBLIC))] == [1, 0, 0]
    assert hand(match, 0) == NEARLY


@pytest.mark.parametrize("cards", [NEARLY, "house house bike paper", "house bike paper trump"])
def test_nothing_but_the_four_different_cards_is_a_set(cards):
    assert "four different cards" in refused(claiming(cards, ODDS, ENDS), "claim")


def test_a_set_need_not_be_shown():
    match = claiming(ROUTE, ODDS, ENDS)
    match.play("pass")
    assert hand(match, 0) == ROUTE
    assert match.state.won == ((), (), ())


def test_claims_go_clockwise_from_a_seat_that_moves_on_each_round():
    match = played("paperboy", ["random"] * 3, limit=120)
    asked = [p.ask.seat for p in match.positions if isinstance(p.ask, Decision)]
    assert asked[:12] == [0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]


def test_a_set_that_is_drawn_after_a_claim_waits_for_the_next_round():
    match = claiming(ROUTE, ODDS, ENDS)
    play(match, "claim", "@3000", f"draw {HAZARDS}", "pass", "pass")
    assert match.ask.verb == "centre"


def test_a_trumped_set_scores_nothing_and_is_trashed_with_the_trump():
    match = claiming(ROUTE, ODDS, TRUMPS)
    play(match, "claim", "@800 p3 trump")
    assert match.state.won == ((), (), ())
    assert match.state.trash[4:] == (*ROUTE.split(), "trump")


def test_the_trump_s_player_draws_one_card_and_the_claimer_four():
    match = claiming(ROUTE, ODDS, TRUMPS)
    play(match, "claim", "@800 p3 trump", "draw dog", f"draw {ENDS}")
    assert (hand(match, 0), hand(match, 2)) == (ENDS, "car mailbox rock dog")


def test_only_the_first_trump_is_spent():
    match = claiming(ROUTE, TRUMPS, TRUMPS)
    match.play("claim")
    match.play("@800 p3 trump")
    refused(match, "@801 p2 trump")
    assert hand(match, 1) == TRUMPS


def test_a_rival_without_a_trump_cannot_play_one():
    match = claiming(ROUTE, ODDS, TRUMPS)
    match.play("claim")
    refused(match, "@500 p2 trump")


def test_a_trump_that_has_just_been_drawn_can_be_played():
    match = claiming(ROUTE, HAZARDS, ENDS)
    play(match, "claim", "@3000", f"draw {TRUMPS}", "claim", "@100 p1 trump")
    assert match.state.won == ((0,), (), ())


def test_a_trump_is_taken_and_put_down_like_any_card():
    match = racing(NEARLY, ODDS, TRUMPS)
    play(match, "@500 p3 take dog 2 give 1", "@1500 p1 take trump 2 give 4")
    assert hand(match, 0) == "house bike paper trump"


def test_of_two_trumps_the_one_that_was_seen_is_played():
    match = racing(ROUTE, ODDS, TRUMPS, centre="trump dog dog dog")
    play(match, "@500 p3 take trump 1 give 3", "@10000", "claim", "@1 p3 trump")
    assert match.state.noticed[2] == (FACE_DOWN,) * 3


@pytest.mark.parametrize("rival", [ENDS, TRUMPS])
def test_every_rival_gets_the_same_moment_with_or_without_a_trump(rival):
    match = claiming(ROUTE, ODDS, rival)
    match.play("claim")
    assert isinstance(match.ask, Race)
    assert (match.ask.now, match.ask.until) == (0, 3000)


@pytest.mark.parametrize("rival", [ENDS, TRUMPS])
def test_without_a_clock_every_rival_is_asked_in_turn_with_or_without_a_trump(rival):
    match = claiming(ODDS, ROUTE, rival, seconds=0)
    play(match, "pass", "claim")
    for seat in (2, 0):
        assert (match.ask.seat, match.ask.private) == (seat, True)
        match.play("pass")
    assert match.state.won == ((), (0,), ())


def test_without_a_clock_a_trump_ends_the_asking():
    match = claiming(ROUTE, TRUMPS, TRUMPS, seconds=0)
    play(match, "claim", "trump", "draw dog", f"draw {ENDS}")
    assert (match.state.won, hand(match, 2)) == (((), (), ()), TRUMPS)


def test_the_game_ends_when_the_deck_cannot_fill_the_centre():
    match = with_deck(claiming(ROUTE, ODDS, ENDS), "dog " * 7)
    play(match, "claim", "@3000", "draw dog dog dog dog", "pass", "pass")
    assert match.ending == Ending((0,), turns=1)


def test_four_cards_are_enough_for_another_round():
    match = with_deck(claiming(NEARLY, ODDS, ENDS), "dog " * 4)
    play(match, "pass", "pass", "pass", "centre dog dog dog dog")
    assert match.state.round == 2


def test_a_hand_that_cannot_be_refilled_stays_short_and_ties_are_shared():
    match = with_deck(claiming(ROUTE, HAZARDS, ENDS), "car tree")
    play(match, "claim", "@3000", "draw car tree", "claim", "@3000", "pass")
    assert (hand(match, 0), hand(match, 1)) == ("car tree", "")
    assert match.ending.winners == (0, 1)


def test_the_last_card_goes_to_the_trump_s_player():
    match = with_deck(claiming(ROUTE, ODDS, TRUMPS), "dog")
    play(match, "claim", "@5 p3 trump", "draw dog", "pass", "pass")
    assert (hand(match, 0), hand(match, 2)) == ("", "car mailbox rock dog")
    assert match.ending


def test_an_untimed_round_ends_when_all_pass_in_a_row():
    match = dealt(NEARLY, ODDS, ENDS, seconds=0)
    play(match, "pass", "pass", "take dog 2 give 1", "pass", "pass")
    assert match.state.centre
    match.play("pass")
    assert not match.state.centre


def test_an_untimed_round_ends_when_each_has_had_four_goes():
    match = dealt(NEARLY, ODDS, ENDS, seconds=0)
    for go in range(12):
        assert (match.ask.seat, match.ask.private) == (go % 3, False)
        match.play(match.ask.moves[0] if go % 3 == 0 else "pass")
    assert not match.state.centre


def test_the_first_to_claim_is_the_first_to_swap_in_an_untimed_round():
    match = claiming(NEARLY, ODDS, ENDS, seconds=0)
    play(match, "pass", "pass", "pass", f"centre {CENTRE}")
    assert match.ask.seat == 1


def test_auto_shares_the_people_s_hands_and_open_hides_nothing():
    auto, opened = dealt(NEARLY, ODDS, ENDS), dealt(NEARLY, ODDS, ENDS, hands="open")
    assert auto.rules.secrecy is Secrecy.SHARED
    assert auto.view(frozenset({0, 1})).hands == (*auto.state.hands[:2], (FACE_DOWN,) * 4)
    assert auto.events(frozenset({0}), at=2) == [Drew(1, (FACE_DOWN,) * 4)]
    assert opened.view(PUBLIC).hands == opened.state.hands


def test_with_private_hands_everyone_looks_after_the_deal_each_round_and_each_draw():
    match = dealt(ROUTE, ODDS, TRUMPS, hands="private")
    play(match, "ready", "ready", "ready", f"centre {CENTRE}", "@0", "@10000")
    play(match, "claim", "@9 p3 trump", "draw dog", f"draw {ENDS}", "ready", "ready")
    play(match, "pass", "pass")
    asks = [p.ask for p in match.positions if isinstance(p.ask, Decision)]
    assert [ask.seat for ask in asks] == [0, 1, 2, 0, 2, 0, 1, 2]
    assert all(ask.private for ask in asks)


def test_undo_does_not_betray_that_a_set_was_kept():
    for cards in (ROUTE, NEARLY):
        match = claiming(cards, ODDS, ENDS)
        match.play("pass")
        assert not match.undo()


def test_an_untimed_swap_can_be_undone_only_when_it_revealed_nothing():
    for hands, undone in (("open", True), ("auto", False)):
        match = dealt(NEARLY, ODDS, ENDS, seconds=0, hands=hands)
        match.play("take dog 2 give 1")
        assert match.undo() is undone


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("take car 1 give 1", "The car is no longer there."),
        ("claim", "Sets are shown when the swapping is over."),
        ("trump", "A trump is played when a rival shows a set."),
        ("take 9", "Take a centre card for one of your own."),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert refused(dealt(NEARLY, ODDS, ENDS, seconds=0), move) == reason


@pytest.mark.parametrize(
    ("cards", "spare"),
    [
        (NEARLY, "rock"),
        ("dog house house man", "house"),
        ("trump car tree rock", "rock"),
        ("trump car tree window", "trump"),
        ("trump house rock car", "house"),
    ],
)
def test_the_least_useful_card(cards, spare):
    assert cards.split()[least_useful(cards.split())] == spare


def test_four_players_take_about_sixteen_rounds():
    tally = playtest("paperboy", ["normal"] * 4, 20)
    assert tally.finished == 20
    assert 15 <= tally.percentile(0.5) <= 17
