from engine.draw.arranging import centred_row, centred_rows, crowd_of
from engine.geometry import Box, Point, along, length_of

MIDDLE = Point(100, 50)


def test_a_row_is_centred_and_closes_up_to_fit_its_span():
    assert centred_row(MIDDLE, 0, 30) == []
    assert centred_row(MIDDLE, 1, 30, span=10) == [MIDDLE]
    assert [at.x for at in centred_row(MIDDLE, 3, 30)] == [70, 100, 130]
    assert [at.x for at in centred_row(MIDDLE, 3, 30, span=20)] == [90, 100, 110]


def test_a_short_last_row_is_centred_too():
    assert centred_rows(MIDDLE, 3, 2, 10) == [(95, 45), (105, 45), (100, 55)]


def test_pieces_on_one_space_stand_side_by_side_in_order():
    crowds = [crowd_of((7, 3, 7), piece) for piece in range(3)]
    assert crowds == [(2, 0), (1, 0), (2, 1)]
    assert [crowd.offset for crowd in crowds] == [-0.5, 0, 0.5]


def test_a_walk_along_a_bent_line_turns_its_corners_and_stops_at_its_end():
    line = [Point(0, 0), Point(4, 0), Point(4, 0), Point(4, 3)]
    assert length_of(line) == 7
    assert [along(line, far) for far in (2, 5.5, 9)] == [(2, 0), (4, 1.5), (4, 3)]


def test_a_box_round_some_points_is_as_small_as_can_be():
    assert Box.enclosing([Point(4, 1), Point(1, 5), Point(2, 2)]) == (1, 1, 3, 4)


def test_the_nearest_point_of_a_box_is_on_its_edge_or_the_point_itself():
    box = Box(0, 0, 10, 10)
    assert [box.nearest(at) for at in (Point(-3, 20), Point(4, 5))] == [(0, 10), (4, 5)]
