"""A playable board of any size for each game, painted with its shipped tiles."""

from itertools import product

from engine.paths import MAPS
from tests.boards import forms
from tests.boards.sketches import CELL, attributes, layer, line, properties, thing, things


def grown(folder, game, side):
    """Its spaces, or its routes, fill a square of this many cells. The number must be even."""
    rows, objects = BOARDS[game](side)
    tileset = MAPS / f"{game}.tsx"
    gids = {"": 0}
    for tile in forms.read(tileset).iter("tile"):
        for value in ("", *(entry.get("value") for entry in tile.iter("property"))):
            gids.setdefault(f"{tile.get('type')} {value}".strip(), int(tile.get("id")) + 1)
    size = attributes(width=len(rows[0]), height=len(rows), tilewidth=CELL, tileheight=CELL)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{game}-{side}.tmx"
    path.write_text(
        f'<map orientation="orthogonal" {size}>{properties(game=game)}'
        f"<tileset {attributes(firstgid=1, source=tileset)}/>"
        f"{layer([[gids[kind] for kind in row] for row in rows])}{things(*objects)}</map>",
        encoding="utf-8",
    )
    return path


def _square(side, *kinds, beside=0):
    """These kinds in turn, with empty columns on the right."""
    row = range(side)
    return [[kinds[(x + 3 * y) % len(kinds)] for x in row] + [""] * beside for y in row]


def _point(kind, x, y, **more):
    return thing(kind, "<point/>", x=(x + 0.5) * CELL, y=(y + 0.5) * CELL, **more)


def _zone(kind, x, y, w, h):
    return thing(kind, x=x * CELL, y=y * CELL, width=w * CELL, height=h * CELL)


def _winding(side, left=0):
    return [(x, y) for y in range(side) for x in (left, side - 1)[:: -1 if y % 2 else 1]]


def _loop(side, inside=""):
    """Through every cell, and back up the first column."""
    drawn = line("loop", (0, 0), *_winding(side, 1), (0, side - 1), shape="polygon")
    return drawn.replace("</object>", f"{inside}</object>")


def _tic_tac_foot(side):
    return _square(side, "cell"), []


def _rail_routes(side):
    """A city in every third cell each way, joined to its neighbours."""
    spots, last = range(1, side, 3), side - 3
    cities = [_point("city", x, y, name=f"Halt {x} {y}") for x, y in product(spots, spots)]
    across = [line("route", (x, y), (x + 3, y)) for x, y in product(spots, spots) if x < last]
    down = [line("route", (x, y), (x, y + 3)) for x, y in product(spots, spots) if y < last]
    return _square(side, ""), cities + across + down


def _donkey_kong(side):
    ladders = [
        line("ladder", (x, y), (x, y - 1))
        for y in range(1, side)
        for x in range(2 + y % 2 * 3, side - 1, 6)
    ]
    ends = _point("start", 0, side - 1), _point("princess", 0, 0), _point("ape", 2, 0)
    return _square(side, "girder"), [line("route", *_winding(side)[::-1]), *ends, *ladders]


def _four_tile(side):
    rows = _square(side, "red", "green", "blue", "white", "red", "blue", "magpie", beside=side)
    starts = [_point("start", 0, y) for y in range(side)]
    return rows, [_loop(side), _zone("court", side, 0, side, side), *starts]


def _line_of_sight(side):
    rows = _square(side, "space", beside=1)
    rows[1][0], rows[0][side], rows[1][side] = "end", "pad white", "pad grey"
    loops = [_loop(side, properties(side=colour)) for colour in ("white", "grey")]
    lanes = [_zone("lane", 0, y, side, 1) for y in range(side)]
    bridges = [
        line("bridge", (x, y), (x, y + 1))
        for x, y in product(range(2, side, 4), repeat=2)
        if y + 1 < side
    ]
    return rows, [*loops, *lanes, *bridges]


def _pretentiousness_and_piracy(side):
    rows = _square(side, "lot", "lot", "money", "lot", "heart", "lot", "bennets", beside=side)
    rows[0][0], rows[0][1] = "home darcy", "home bingley"
    return rows, [_loop(side), _point("pirate", 3, 3), _zone("ledger", side, 0, side, side)]


def _oil_monger(side):
    rows = _square(side, "field")
    rows[0][:2], rows[1][0] = ("refinery", "port"), "port"
    return rows, [_zone("block", x, y, 4, 4) for x, y in product(range(2, side - 4, 5), repeat=2)]


BOARDS = {
    "tic-tac-foot": _tic_tac_foot,
    "rail-routes": _rail_routes,
    "donkey-kong": _donkey_kong,
    "four-tile": _four_tile,
    "line-of-sight": _line_of_sight,
    "pretentiousness-and-piracy": _pretentiousness_and_piracy,
    "supreme-oil-monger": _oil_monger,
    "tyrannical-oil-monger": _oil_monger,
}
