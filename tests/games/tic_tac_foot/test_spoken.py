from tests.listener import Listener
from tests.matches import start


def listen(*marks, coin):
    """X has these cells, and the coin has just been flipped."""
    log = [entry for cell in marks for entry in ("flip tails", f"mark {cell}")]
    return Listener(start("tic-tac-foot", 2, {"line": "4"}, log=[*log, f"flip {coin}"]))


def test_a_cell_says_what_it_holds_and_what_a_mark_there_would_make():
    names = listen("A3", "B3", coin="tails").names
    assert {"A3, X", "C3, empty, gives Ruby 3 of 4 in a line", "A2, empty"} <= set(names)


def test_a_cell_that_ends_the_game_says_for_whom():
    listener = listen("A3", "B3", "C3", coin="tails")
    assert "D3, empty, loses the game" in listener.names
    assert listener.press("f4") == [
        "The grid runs from A1 to E5. 4 in a row win.",
        "Ruby is X, on A3, B3 and C3.",
        "An X on D3 would win for Ruby.",
        "Sky is O, with no mark yet.",
    ]


def test_a_threat_is_told_unasked_and_the_cell_that_blocks_it_says_so():
    listener = listen("A3", "B3", "D3", coin="heads")
    assert "An X on C3 would win for Ruby." in listener.heard
    assert "C3, empty, blocks Ruby’s win" in listener.names


def test_the_winning_line_is_named():
    heard = listen("A3", "B3", "D3", coin="tails").choose("C3")
    assert "Sky completes the line for Ruby: A3, B3, C3 and D3" in heard
