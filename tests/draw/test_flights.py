from engine.draw.effects import Effects
from engine.draw.flights import Flights
from engine.draw.motion import Performance, together, wait
from engine.draw.piece import Piece
from engine.geometry import Point

START = Point(0, 0)


def test_a_piece_is_drawn_only_while_it_is_carried():
    flights, piece, drawn = Flights(), Piece(START), []
    script = flights.carry(piece, lambda canvas: drawn.append(piece.at), piece.to(1, alpha=0))
    performance = Performance(script, print)
    flights.draw(None)
    for _ in range(2):
        performance.advance(0.6)
        flights.draw(None)
    assert drawn == [START]


def test_of_two_pieces_that_look_alike_only_the_one_that_has_landed_goes():
    flights, quick, slow = Flights(), Piece(START), Piece(START)
    both = together(flights.carry(slow, print, wait(2)), flights.carry(quick, print, wait(1)))
    Performance(both, print).advance(1.5)
    assert (slow in flights, quick in flights, len(flights)) == (True, False, 1)


def test_a_skipped_animation_leaves_nothing_in_the_air():
    effects, drawn = Effects(), []
    effects.flights.add(Piece(START), drawn.append)
    effects.draw("before")
    effects.clear()
    effects.draw("after")
    assert drawn == ["before"]


def test_a_flight_is_at_the_top_of_its_arc_half_way():
    effects, drawn = Effects(), []
    flight = effects.send(START, Point(10, 0), 1, lambda canvas, *now: drawn.append(now), arc=4)
    Performance(flight, print).advance(0.5)
    effects.draw(None)
    assert drawn == [(Point(5, -4), 0.5)]
