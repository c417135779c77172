from tests.listener import Listener
from tests.matches import start


def test_the_position_and_the_course_tell_of_ladders():
    listener = Listener(start("race", 2, {"tokens": "2"}), lessons=False)
    heard = listener.press("f4")
    assert "Ruby: 2 tokens on the start." in heard
    assert "Within a roll of the start: 3, ladder to 13." in heard
    assert listener.press("f6", "right", "right", "right")[-1] == "3, ladder to 13"
    assert listener.press("up") == ["13"]
