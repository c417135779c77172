from tests.listener import Listener
from tests.matches import start


def test_a_player_hears_what_they_need_what_lies_ahead_and_what_a_rival_holds():
    listener = Listener(start("four-tile", ["human", "easy"], seed=3), lessons=False)
    listener.press("space")
    assert listener.focused.name == "Start on tile 1, before green, red, blue, white, green, red"
    listener.press("space")
    heard = listener.press("space")
    assert "Ruby needs 4 green, 3 red, 4 blue and 4 white." in heard
    assert "Ahead: red, quake, blue, white, green, red." in heard
    assert "Ask for red, Sky has 1 of 3" in listener.names
