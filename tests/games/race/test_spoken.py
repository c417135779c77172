from tests.listener import Listener
from tests.matches import start


def test_the_position_and_the_course_tell_of_ladders():
    listener = Listener(start("race", 2, {"tokens": "2"}), lessons=False)
    heard = listener.press("f4")
    assert "Ruby: 2 tokens on the start." in heard
    assert "Within a roll of the start: 3, ladder to 13." in heard
    assert listener.press("f6", "right", "right", "right")[-1] == "3, ladder to 13"
    assert listener.press("up") == ["13"]


def test_a_move_warns_of_a_rival_who_could_reach_it():
    match = start("race", 2, {"tokens": "2", "meeting": "bump"}, log=["roll 5"])
    match.play(match.ask.moves[0])
    for entry in ("roll 4", "move start to 4", "roll 3"):
        match.play(entry)
    assert "Token on 5: move to 8, in a rival’s reach" in Listener(match, lessons=False).names
