from tests.listener import Listener
from tests.matches import start


def test_a_sentry_says_where_it_would_stop_and_the_loop_can_be_walked():
    log = ["roll 1 1", "enter", "roll 1 2", "roll 1 3"]
    listener = Listener(start("line-of-sight", 2, log=log), lessons=False)
    assert "Ruby: on 2, 1 on the pad." in listener.heard
    assert listener.find("Sentry on 2 to 6").name.endswith("14 from the exit")
    assert listener.press("f6", "right", "right", "right")[-1].startswith("5, bridge to 20")
    assert listener.press("up")[-1].startswith("20, exit")
