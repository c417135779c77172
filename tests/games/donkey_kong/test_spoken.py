from tests.listener import Listener
from tests.matches import start


def test_a_stop_says_how_far_is_left_and_a_ladder_can_be_explored():
    log = ["roll 6", "roll 1", "roll 5"]
    listener = Listener(start("donkey-kong", 2, {"ladders": "climb"}, log=log), lessons=False)
    assert "Stop on rung 1 from 4 to 21, 12 steps to go, safe" in listener.names
    assert listener.press("f6", *["right"] * 4)[-1] == "4, ladder up to 21"
    assert listener.press("up") == ["Rung 1 from 4 to 21"]
