import pytest
from msgspec.structs import replace

from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import check_all_reached, check_no_repeats, only_one
from tests.matches import shipped_plan

BOARD = shipped_plan("donkey-kong").board
(ROUTE,) = BOARD.tracks


def cell(step):
    return BOARD.describe(ROUTE.spaces[step].box.centre)


@pytest.mark.parametrize(
    ("count", "missing", "expected"),
    [(0, "none", ["none"]), (0, "", []), (1, "none", []), (3, "none", ["again", "again"])],
)
def test_each_extra_thing_is_marked_and_a_missing_one_belongs_to_the_map(count, missing, expected):
    links, problems = BOARD.links[:count], Problems()
    first = only_one(links, problems, missing=missing, second="again")
    assert first is (links[0] if links else None)
    places = [link.place for link in links[1:]] or [WHOLE_MAP]
    assert [(p.message, p.place) for p in problems.found] == [*zip(expected, places, strict=False)]


def test_each_stretch_that_is_run_twice_is_one_error_at_its_first_space():
    spaces, problems = [ROUTE.spaces[step] for step in (0, 1, 2, 3, 2, 1, 4, 5, 4)], Problems()
    check_no_repeats(BOARD, ROUTE, spaces, problems)
    assert [(p.message, p.place.at) for p in problems.found] == [
        (f"the route visits {cell(n)} twice. Lead it round that space.", ROUTE.spaces[n].box.centre)
        for n in (2, 4)
    ]


def test_a_space_off_the_track_is_only_a_warning():
    problems = Problems()
    check_all_reached(BOARD, replace(ROUTE, spaces=ROUTE.spaces[1:]), "girder", problems)
    (warning,) = problems.found
    assert not problems.fatal
    assert warning.message.startswith(f"nobody can reach this girder ({cell(0)}). Lead the route")
