import pytest

from engine.boards.loading import load_plan
from engine.boards.problems import BadMap
from tests.matches import CATALOGUE, played

LETTERS = {"g": "green", "r": "red", "b": "blue", "w": "white", "F": "fumble", "M": "magpie"}
RIM = ("Mgrbwgrb", "w      w", "b      g", "r      r", "gwbrgwbF")
CLOCKWISE = "0,0 70,0 70,40 0,40"


def loop(points=CLOCKWISE):
    return f'<object id="1" type="loop" x="5" y="5"><polygon points="{points}"/></object>'


def start(x=5, y=5):
    return f'<object id="2" type="start" x="{x}" y="{y}"><point/></object>'


def court(x=10, width=60):
    return f'<object id="3" type="court" x="{x}" y="10" width="{width}" height="30"/>'


def small_map(folder, rows=RIM, objects=None):
    """A rim of 8 by 5 tiles."""
    tiles = [
        f'<object id="{10 + 8 * y + x}" type="{LETTERS[letter]}" x="{10 * x}" y="{10 * y}" '
        'width="10" height="10"/>'
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != " "
    ]
    things = "".join(tiles + (objects or [loop(), start(), court()]))
    path = folder / "small.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="8" height="5" tilewidth="10" tileheight="10">'
        '<properties><property name="game" value="four-tile"/></properties>'
        f'<objectgroup id="1" name="Play">{things}</objectgroup></map>'
    )
    return path


def read(*arguments, **more):
    return load_plan(small_map(*arguments, **more), CATALOGUE.surveys)


def test_a_game_ends_on_a_map_of_another_shape(tmp_path):
    match = played("four-tile", ["normal"] * 3, board=small_map(tmp_path))
    assert len(match.rules.layout.tiles) == 22
    assert match.ending


def test_play_runs_clockwise_however_the_loop_was_drawn(tmp_path):
    backwards = read(tmp_path, objects=[loop("70,40 70,0 0,0 0,40"), start(), court()])
    assert backwards.layout.tiles[:3] == ("magpie", "green", "red")
    assert backwards.fingerprint == read(tmp_path).fingerprint


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([start(), court()], 'Draw a polygon of type "loop"'),
        ([loop(), loop().replace('"1"', '"4"'), start(), court()], "a second loop"),
        ([loop(), court()], 'Put a point of type "start"'),
        ([loop(), start(35, 25), court()], r"object 2: the start \(column 3, row 2\) is off"),
        ([loop(), start()], 'Draw a rectangle of type "court"'),
        ([loop(), start(), court(x=0)], "object 3: the court hides the tile at column 0, row 1"),
        ([loop(), start(), court(width=20)], "the court is too small"),
    ],
)
def test_a_mistake_is_told_with_its_place_and_cure(tmp_path, objects, message):
    with pytest.raises(BadMap, match=message):
        read(tmp_path, objects=objects)


def test_a_loop_needs_every_colour(tmp_path):
    with pytest.raises(BadMap, match="nobody can collect white"):
        read(tmp_path, [row.replace("w", "g") for row in RIM])


def test_a_board_on_which_tokens_break_faster_than_they_come_gets_a_warning(tmp_path):
    plan = read(tmp_path, [RIM[0], *(row.replace("w", "F") for row in RIM[1:])])
    assert any("white tokens break faster" in warning.message for warning in plan.warnings)


def test_a_narrow_court_gets_a_warning(tmp_path):
    (warning,) = read(tmp_path).warnings
    assert "hard to read" in warning.message
