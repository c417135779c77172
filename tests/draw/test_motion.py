import pytest

from engine.draw.motion import Performance, in_turn, linear, sound, together, wait
from engine.draw.piece import Piece
from engine.geometry import Point


def test_time_left_over_from_one_beat_goes_to_the_next():
    piece, heard = Piece(Point(0, 0)), []
    script = in_turn(wait(1), sound("a"), piece.travel(Point(10, 0), 1, ease=linear))
    performance = Performance(script, heard.append)
    assert performance.advance(1.5) is None
    assert (piece.at.x, heard) == (5, ["a"])
    assert performance.advance(0.75) == pytest.approx(0.25)
    assert piece.at.x == 10


def test_scripts_side_by_side_end_with_the_last():
    performance = Performance(together(wait(1), wait(1), stagger=0.5), print)
    assert performance.advance(1.25) is None
    assert performance.advance(0.5) == pytest.approx(0.25)


def test_with_reduced_motion_things_arrive_at_once_but_take_as_long():
    piece = Piece(Point(0, 0))
    performance = Performance(piece.travel(Point(10, 0), 1, arc=5), print, calm=True)
    assert performance.advance(0.1) is None
    assert (piece.at.x, piece.lift) == (10, 0)
