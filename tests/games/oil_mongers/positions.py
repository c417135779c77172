"""Small maps and short ways to lay pipe, for tests."""

from msgspec.structs import replace

from engine.boards.grid import Cell
from engine.boards.loading import Bundle
from engine.rules.controller import put
from games.oil_mongers.rules.pipes import PIPES, SHAPES
from games.oil_mongers.rules.state import Phase
from tests.matches import play, stage, start

SUPREME, TYRANNICAL = "supreme-oil-monger", "tyrannical-oil-monger"
WELLS = ("C3", "H3", "M3", "R3", "C8", "R8", "C13", "R13", "C18", "H18", "M18", "R18")

_TYPES = {"#": "yard", "R": "refinery", "+": "port", "^": "rock"}


def field(*rows, game=SUPREME, blocks=()):
    """A map from a picture. A dot is field, and each digit is the field of one block."""
    objects, corners = [], {}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            kind = _TYPES.get(sign, "field")
            colour = ""
            if game == TYRANNICAL and kind in ("field", "port") and (x + y) % 2:
                colour = '<properties><property name="colour" value="white"/></properties>'
            if sign != " ":
                objects.append((kind, x, y, 1, 1, colour))
            if sign.isdigit():
                corners[sign] = (*corners.get(sign, (x, y))[:2], x, y)
    drawn = [(x, y, right - x + 1, bottom - y + 1) for x, y, right, bottom in corners.values()]
    objects += [("block", *box, "") for box in (*drawn, *blocks)]
    body = "".join(
        f'<object id="{n}" type="{kind}" x="{x * 8}" y="{y * 8}" width="{w * 8}" '
        f'height="{h * 8}">{more}</object>'
        for n, (kind, x, y, w, h, more) in enumerate(objects, 1)
    )
    text = (
        f'<map orientation="orthogonal" width="{max(map(len, rows))}" height="{len(rows)}" '
        f'tilewidth="8" tileheight="8"><properties><property name="game" value="{game}"/>'
        f'</properties><objectgroup id="1" name="Field">{body}</objectgroup></map>'
    )
    return Bundle("field.tmx", {"field.tmx": text.encode()})


def canyon(game):
    """Not square, with holes, rock, a small refinery and four blocks."""
    return field(
        "111...^^....222",
        "111.........222",
        "....^.++..^....",
        ".....+RR+...   ",
        "......++..^....",
        "333.........444",
        "333..   ....444",
        game=game,
    )


def drilled(game=SUPREME, seats=2, options=None, wells=WELLS, **more):
    """A match whose wells have been placed."""
    return start(game, seats, options, log=[f"well {name}" for name in wells], **more)


def turn(match, *pipes):
    """A turn of Supreme in which exactly these pipes, such as `J8 NS`, are drawn and laid."""
    shapes = (SHAPES[PIPES[pipe.split()[1]]].word for pipe in pipes)
    return play(match, f"draw {' '.join(shapes)}", *(f"lay {pipe}" for pipe in pipes))


def amend(match, seat, **changes):
    mongers = match.state.mongers
    changed = put(mongers, seat, replace(mongers[seat], **changes))
    return stage(match, replace(match.state, mongers=changed))


def hold(match, *hand, seat=0, placements=3, heads=None):
    """Give a seat the move, with these shapes in its hand."""
    amend(match, seat, hand=hand)
    state = replace(match.state, phase=Phase.LAY, seat=seat, placements=placements, heads=heads)
    return stage(match, state)


def build(match, *pipes, seat=0):
    """Lay each of these pipes for one seat, by the rules but without waiting for its turn."""
    events = []
    for pipe in pipes:
        shape = SHAPES[PIPES[pipe.split()[1]]]
        events += play(hold(match, shape, shape, seat=seat), f"lay {pipe}")
    return events


def names(match, area):
    return {cell.name for cell in match.rules.field.cells(area)}


def spot(match, name):
    return match.rules.field.spot(Cell.named(name))


def offered(match):
    return {move.split()[1] for move in match.ask.moves}
