from dataclasses import fields, replace

import pytest

from engine.draw.canvas import Canvas
from engine.draw.cards import Card, Deck
from engine.draw.dice import Die
from engine.draw.motion import Performance, linear
from engine.draw.piece import Piece, key_of
from engine.draw.sprites import Sprites
from engine.geometry import Point

START = Point(0, 0)


@pytest.mark.parametrize("piece", [Piece(START), Die(START), Card(START)])
def test_a_key_changes_with_every_field_and_with_nothing_else(piece):
    assert key_of([piece]) == key_of([replace(piece)])
    keys = {key_of([replace(piece, **{field.name: "other"})]) for field in fields(piece)}
    assert len(keys - {key_of([piece])}) == len(fields(piece))


def test_a_piece_can_turn_as_it_travels():
    piece = Piece(START)
    Performance(piece.travel(Point(8, 0), 1, ease=linear, angle=80), print).advance(0.25)
    assert (piece.at.x, piece.angle) == (2, 20)


def test_a_pile_is_drawn_from_the_bottom_up_to_its_top_card():
    canvas = Canvas(Sprites(), (200, 200), 1)
    Card(Point(100, 100)).show_pile(canvas, Deck("plain", 22, 22, lambda *_: None), 3, 2, 1)
    assert [area[:2] for _, area, *_ in canvas.marks] == [(84, 82), (82, 81), (80, 80)]
