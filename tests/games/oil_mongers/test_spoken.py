from tests.listener import Listener
from tests.matches import start


def laying():
    match = start("supreme-oil-monger", ["human", "easy"], {"wells": "scattered"}, seed=3)
    listener = Listener(match, lessons=False)
    assert "3 to lay, from a tee, an elbow and a straight." in listener.press("space")
    return listener


def test_the_cell_that_is_aimed_at_says_how_the_pipe_would_lie_and_what_it_would_do():
    listener = laying()
    listener.press("space")
    assert listener.focused.name == (
        "I7, elbow east south, oil flows, your open end, well 4 north 1 east"
    )
    listener.press("r", "r")
    assert listener.focused.name.startswith("I7, elbow north west, stays dry")
    assert "I8, your tee north east south" in listener.names
    assert len(set(listener.names)) == len(listener.names)


def test_the_position_tells_where_oil_waits():
    listener = laying()
    listener.press("space")
    assert "Ruby taps no well, and has open ends at I7 and J8." in listener.press("f4")
