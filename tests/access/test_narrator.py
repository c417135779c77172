from engine.input.commands import Do
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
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
    public = {remark.text for remark in match.history(PUBLIC)}
    private = {remark.text for remark in match.history(match.setup.humans)} - public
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
