from collections import Counter

import pytest
from msgspec.structs import replace

from engine.errors import BadRequest
from engine.rules.asks import Decision, Ending
from engine.rules.controller import PUBLIC
from games.season_salad.rules.cards import FRUIT_OF, HIDDEN, ICE_CREAM, SEASONS, deck_of, pairable
from games.season_salad.rules.events import Dealt, Escaped, Mistook, Paired, Took
from games.season_salad.rules.state import Phase
from tests.games.season_salad.positions import GAME, picnic
from tests.matches import CATALOGUE, play, played, playtest, stage, start

DECK = deck_of(6)
DEAL = " ".join(("deal", *DECK))


def test_each_season_has_six_cards_and_six_fruit_of_its_own_beside_one_ice_cream():
    fruit = [name for crop in FRUIT_OF.values() for name in crop]
    assert [len(crop) for crop in FRUIT_OF.values()] == [6] * 4
    assert Counter(DECK) == dict.fromkeys([*fruit, ICE_CREAM], 1) | dict.fromkeys(SEASONS, 6)
    assert len(DECK) == 49


def test_a_pair_is_a_season_and_any_of_its_fruit_and_nothing_else():
    assert all(pairable(("winter", fruit)) == fruit for fruit in FRUIT_OF["winter"])
    assert pairable(("apple", "pear", "winter", "winter", ICE_CREAM)) is None


def test_anyone_may_go_first_and_the_whole_deck_is_dealt_from_there():
    match = start(GAME, 5)
    assert match.ask.words == ("1", "2", "3", "4", "5")
    dealt = next(event for event in play(match, "first 4", DEAL) if isinstance(event, Dealt))
    assert list(map(len, dealt.hands)) == [10, 10, 9, 10, 10]
    assert [dealt.hands[seat][0] for seat in (3, 4, 0)] == list(DECK[:3])
    assert match.ask.seat == 3


def test_everyone_must_lay_down_their_pairs_and_may_be_safe_before_play_begins():
    match = start(GAME, 8)
    events = play(match, "first 2", DEAL)
    assert len(match.state.bowl) == 24
    assert Escaped(0) in events
    assert match.ending.winners == (0, 2, 3, 4, 5, 6, 7)


def test_a_turn_takes_one_card_from_the_seat_that_plays_before():
    match = picnic("apple", "autumn winter", "lemon ice-cream")
    assert match.ask == Decision(0, ("pick 1", "pick 2"))
    assert play(match, "pick 2", "take lemon") == [Took(0, 2, 1, "lemon")]
    assert match.state.hands == (("apple", "lemon"), ("autumn", "winter"), (ICE_CREAM,))
    assert (match.ask.seat, match.state.turns) == (1, 1)


@pytest.mark.parametrize("back", ["pick 1", "pick 2"])
def test_any_back_may_be_any_card(back):
    match = picnic("apple", "autumn winter", "lemon ice-cream")
    play(match, back)
    assert match.ask.words == ("lemon", ICE_CREAM)


def test_a_card_that_makes_a_pair_goes_down_with_the_fruit_held_longest():
    match = picnic("pear apple", "autumn", "autumn ice-cream")
    assert Paired(0, "pear") in play(match, "pick 1", "take autumn")
    assert (match.state.hands[0], match.state.bowl) == (("apple",), ("pear",))


def test_a_safe_player_is_neither_drawn_from_nor_given_a_turn():
    match = picnic("apple", "", "autumn", "ice-cream", "")
    assert Escaped(3) in play(match, "pick 1", "take ice-cream")
    assert match.ask == Decision(2, ("pick 1", "pick 2"))


def test_whoever_is_left_with_the_ice_cream_loses_and_everyone_else_wins():
    match = picnic("apple", "", "autumn ice-cream")
    play(match, "pick 1", "take autumn")
    assert match.ask == Ending((0, 1), 1)
    assert match.view(PUBLIC).hands[2] == (ICE_CREAM,)


def test_only_the_taker_and_the_giver_see_the_card():
    match = picnic("apple", "autumn winter", "lemon ice-cream")
    play(match, "pick 1", "take ice-cream")
    seen = [match.events(frozenset(eyes))[0].card for eyes in ([0], [1], [2], [])]
    assert seen == [ICE_CREAM, HIDDEN, ICE_CREAM, HIDDEN]


def test_without_the_quiz_no_decision_is_private():
    match = played(GAME, ["random"] * 4)
    assert not any(getattr(position.ask, "private", False) for position in match.positions)


def test_in_the_quiz_every_seat_looks_for_pairs_in_turn_after_the_deal():
    match = start(GAME, 3, {"quiz": "on"}, log=["first 2", DEAL])
    assert match.state.bowl == ()
    play(match, "pair spring strawberry")
    for seat in (1, 2, 0):
        assert (match.ask.seat, match.ask.private) == (seat, True)
        play(match, "done")
    assert match.state.phase is not Phase.SORT


@pytest.mark.parametrize("card", ["autumn", "winter", ICE_CREAM])
def test_in_the_quiz_the_taker_is_asked_with_a_pair_or_without(card):
    match = picnic("apple", "lemon", "autumn winter ice-cream", quiz=True)
    play(match, "pick 1", f"take {card}")
    assert (match.ask.seat, match.ask.private, match.state.bowl) == (0, True, ())


def test_a_right_try_lays_the_pair_and_ends_the_turn():
    match = picnic("apple lemon autumn", "winter", ICE_CREAM, quiz=True, phase=Phase.CHECK)
    assert play(match, "pair autumn apple") == [Paired(0, "apple")]
    assert (match.ask.seat, match.state.phase) == (1, Phase.PICK)


def test_a_wrong_try_shows_the_answer_to_its_maker_alone():
    match = picnic("apple lemon autumn", "winter", ICE_CREAM, quiz=True, phase=Phase.CHECK)
    before = match.view(PUBLIC)
    assert play(match, "pair autumn lemon") == [Mistook(0, "autumn", "lemon")]
    assert match.history(frozenset({0}))[-1].text.endswith("Winter is lemon season")
    assert (match.view(PUBLIC), match.events(PUBLIC)) == (before, [])
    assert match.ask.moves == ("pair autumn apple", "done")
    assert match.objection("pair autumn lemon") == "Winter is lemon season."


def test_an_overlooked_pair_is_shown_and_laid_down():
    match = picnic("apple lemon autumn", "winter", ICE_CREAM, quiz=True, phase=Phase.CHECK)
    assert Paired(0, "apple", overlooked=True) in play(match, "done")
    assert match.state.hands[0] == ("lemon",)
    assert match.undo_point() is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("pair apple lemon", "Two fruit"),
        ("pair spring summer", "Two season cards"),
        ("pair spring ice-cream", "pairs with nothing"),
        ("pair winter lemon", "your own hand"),
    ],
)
def test_what_can_never_be_a_pair_says_why(move, reason):
    hand = "apple lemon spring summer ice-cream"
    assert reason in picnic(hand, "winter", "fig", quiz=True, phase=Phase.CHECK).objection(move)


def test_four_players_take_19_cards_in_a_usual_game_and_32_in_a_long_one():
    tally = playtest(GAME, ["random"] * 4, 1500)
    assert tally.percentile(0.5) == pytest.approx(19, abs=1)
    assert tally.percentile(0.95) == pytest.approx(32, abs=1)


def test_each_season_has_as_many_fruit_as_the_option_says():
    match = start(GAME, 3, {"fruit": "1"}, log=["first 1"])
    assert sorted(match.ask.words) == sorted(
        ["strawberry", "watermelon", "apple", "orange", *SEASONS, ICE_CREAM]
    )


def test_with_look_the_taker_sees_the_card_before_its_pair_goes_down():
    match = picnic("apple lemon", "winter", "autumn ice-cream", look="on")
    play(match, "pick 1", "take autumn")
    assert (match.ask, match.state.bowl) == (Decision(0, ("done",), private=True), ())
    assert Paired(0, "apple") in play(match, "done")


@pytest.mark.parametrize("preset", CATALOGUE[GAME].presets, ids=lambda preset: preset.name)
def test_in_every_preset_everybody_must_look_at_their_deal_and_at_each_draw(preset):
    match = played(GAME, ["normal"] * 4, dict(preset.options))
    asks = [position.ask for position in match.positions]
    draws = [at for at, entry in enumerate(match.log) if entry.startswith("take")]
    assert {ask.seat for ask in asks[: draws[0]] if getattr(ask, "private", False)} == {0, 1, 2, 3}
    assert all(asks[at + 1].private and asks[at + 1].seat == asks[at - 1].seat for at in draws)
    assert match.open_moves(0) == ()


def scored(*hands, **more):
    return picnic(*hands, quiz=True, score="on", phase=Phase.CHECK, **more)


@pytest.mark.parametrize(
    ("moves", "cost", "points"),
    [
        (["pair autumn apple"], "1", 1),
        (["pair autumn lemon", "pair autumn apple"], "1", 0),
        (["pair autumn lemon"], "3", -3),
        (["done"], "1", -1),
    ],
)
def test_a_pair_scores_and_a_wrong_try_or_an_overlooked_pair_costs(moves, cost, points):
    match = scored("apple lemon autumn", "winter", ICE_CREAM, slip_cost=cost)
    play(match, *moves)
    assert match.view(PUBLIC).scores == (points, 0, 0)


def test_when_score_is_kept_the_room_learns_of_a_wrong_try_but_not_its_cards():
    match = scored("apple lemon autumn", "winter", ICE_CREAM)
    play(match, "pair autumn lemon")
    assert match.events(PUBLIC) == [Mistook(0, HIDDEN, HIDDEN)]


@pytest.mark.parametrize(("scores", "winner"), [((3, 3, 9), 0), ((2, 3, 9), 1)])
def test_the_best_score_without_the_ice_cream_wins_and_a_tie_goes_to_the_first_safe(scores, winner):
    match = scored("apple autumn", "", ICE_CREAM)
    stage(match, replace(match.state, scores=scores, safe=(1,)))
    play(match, "pair autumn apple")
    assert match.ending.winners == (winner,)
    standings = match.rules.standings(match.view(PUBLIC))
    assert min(standings, key=lambda standing: standing.score).text == "9 points · Ice Cream"
    assert standings[1].text == "3 points · Safe 1st"


def test_a_score_without_the_quiz_is_refused_with_the_cure():
    with pytest.raises(BadRequest, match="Turn Quiz on"):
        start(GAME, 3, {"score": "on"})
