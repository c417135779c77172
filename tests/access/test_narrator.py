from engine.access.signs import in_words
from engine.input.commands import Do
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from tests.games.rail_routes.positions import position
from tests.listener import Listener
from tests.matches import played, start


def marks(*cells, seats=2, **settings):
    log = [entry for cell in cells for entry in ("flip tails", f"mark {cell}")]
    return Listener(start("tic-tac-foot", seats, log=[*log, "flip tails"]), **settings)


def test_a_move_is_told_and_then_the_next_prompt():
    move, prompt = marks(lessons=False).choose("C3")
    assert (move, prompt[:18]) == ("Ruby draws X on C3", "Sky: Flip the coin")


def test_a_refusal_is_told_each_time():
    listener = marks("C3")
    for _ in range(2):
        assert listener.choose("C3") == ["C3 already holds an X. Choose an empty cell."]


def test_a_tip_and_a_hint_are_told_once():
    listener = marks()
    assert [line for line in listener.heard if line.startswith("How to play: ")]
    (hint,) = listener.press("h")
    assert hint.startswith("Hint: ")
    assert listener.wait() == []


def test_the_last_moves_are_read_further_back_at_each_press():
    listener = marks("A1", "B2", "D1", "A3", "E5", "B5", "E2")
    assert [line[-2:] for line in listener.press("f3")] == ["D1", "A3", "E5", "B5", "E2"]
    assert [line[-2:] for line in listener.press("f3")[1:]] == ["A1", "B2"]
    assert listener.press("f3") == ["That was the beginning."]


def test_a_board_is_explored_while_there_is_no_move_to_make():
    listener = Listener(start("tic-tac-foot", 2, log=["flip tails", "mark B1"]))
    assert listener.press("f6")[-1] == "A1, empty"
    assert listener.press("right", "up") == ["B1, X", "No further. B1, X"]
    assert listener.press("space")[0].startswith("There is nothing to choose")
    assert listener.press("escape") == ["Stopped exploring."]


def test_space_chooses_the_place_that_is_explored():
    assert "Ruby draws X on D4" in marks().press("f6", "right", "down", "space")


def test_a_reader_that_was_off_is_not_told_what_it_missed():
    listener = marks(lessons=False)
    listener.listening = False
    listener.screen.choose("mark C3")
    listener.screen.choose("Flip")
    assert "Ruby draws X on C3" not in listener.heard
    listener.listening = True
    assert "Ruby draws X on C3" not in listener.wait()
    assert "C3, X" in listener.names


def test_among_several_people_only_public_events_are_told_even_with_open_hands():
    match = start("rail-routes", 2)
    listener = Listener(match, hands="open")
    listener.screen.play_on(entries=30, level="easy")
    public = {in_words(remark.text) for remark in match.history(PUBLIC)}
    private = {in_words(remark.text) for remark in match.history(match.setup.humans)} - public
    assert private and not private & set(listener.heard)
    assert public <= set(listener.heard)


def test_leave_to_read_a_hand_ends_with_the_look():
    listener = Listener(start("rail-routes", 2))
    listener.press("f")
    assert listener.names == ["Read my hand aloud (F5)", "Hide (F)"]
    listener.choose("Read my hand aloud (F5)")
    assert not listener.outline.veiled
    assert "The hand is down." in listener.choose("Hide (F)")
    listener.press("f")
    assert listener.outline.veiled


def test_a_replay_tells_each_step_but_not_a_leap():
    whole = played("tic-tac-foot", ["easy"] * 2)
    listener = Listener(Match(whole.setup, whole.log))
    listener.choose("Watch the replay")
    listener.choose("Pause")
    assert listener.press("pagedown", "pagedown", "home") == []
    listener.choose("Move 0", Do.RIGHT)
    assert listener.choose("One step on") == [whole.history(PUBLIC)[0].text]


def test_a_lone_person_hears_who_they_are_and_each_new_hand_once():
    log = "opener 1", "roll 4 2 4 6 4 1 1 2 3 5"
    listener = Listener(start("liars-dice", ["human", "easy"], log=log), lessons=False)
    name, rival = listener.screen.match.setup.names
    listener.press("tab")
    assert listener.heard.count(f"You are {name}, against {rival}.") == 1
    assert listener.heard.count("You have 3 fours, 1 two and 1 six.") == 1


def test_a_hand_that_its_owner_has_asked_to_hear_is_read_again_when_it_changes():
    listener = Listener(position(hand=("blue",)), lessons=False)
    assert "Cards: 1 blue." in listener.press("f", "f5")
    deck = next(name for name in listener.names if "deck" in name.lower())
    assert any(line.startswith("Cards: ") for line in listener.choose(deck))


def test_a_move_that_is_repeated_is_one_line_of_the_last_moves():
    listener = Listener(position(), lessons=False)
    for _ in range(2):
        listener.choose(next(name for name in listener.names if "deck" in name.lower()))
    assert listener.press("f3")[-1] == "Ruby draws a card from the deck, twice"


def test_a_hotkey_says_what_it_has_changed_away_from_the_focus():
    listener = Listener(start("rail-routes", ["human", "easy"]), lessons=False)
    assert listener.press("2")[0].endswith(", chosen")
    assert listener.press("2")[0].endswith(", not chosen")


def test_a_refusal_is_not_announced_while_the_focus_is_reading_it():
    listener = Listener(start("rail-routes", ["human", "easy"]), lessons=False)
    assert listener.choose("Keep tickets") == []
    assert listener.choose("Keep tickets") == [listener.focused.refusal]


def test_routes_that_can_be_claimed_come_before_those_that_cannot():
    names = Listener(position(hand=("blue",) * 3), hands="open").names
    payable = ["you can pay" in name for name in names if "pay" in name or "short" in name]
    assert payable == sorted(payable, reverse=True) and len(set(payable)) == 2


def test_a_place_for_the_mouse_is_no_second_choice_beside_its_button():
    assert [name for name in Listener(start("tic-tac-foot", 2)).names if "Flip" in name] == ["Flip"]
    assert [name for name in Listener(position()).names if "Look" in name] == ["Look (F)"]
