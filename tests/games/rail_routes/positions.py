"""Small maps and staged positions for the tests of Rail Routes."""

from functools import cache
from xml.sax.saxutils import quoteattr

from msgspec.structs import replace

from engine.boards.loading import Bundle, load_plan
from engine.paths import MAPS
from engine.rules.controller import put
from games.rail_routes.rules.state import Phase
from tests.matches import CATALOGUE, stage, start

GAME = "rail-routes"
SHIPPED = tuple(MAPS / f"{GAME}{name}.tmx" for name in ("", "-puffin-isle", "-copper-gorge"))
ROW = ("red", "blue", "green", "black", "white")
_FACTS = ("length", "colour", "double")


def city(name, x, y):
    return f'name={quoteattr(name)} type="city" x="{x}" y="{y}"><point/>'


def line(kind, *points, **properties):
    values = "".join(
        f'<property name="{name}" type="{"int" if name == "length" else "string"}" value="{v}"/>'
        for name, v in properties.items()
    )
    course = " ".join(f"{x},{y}" for x, y in points)
    return (
        f'type="{kind}" x="0" y="0"><properties>{values}</properties><polyline points="{course}"/>'
    )


def sketch(*objects):
    """A map of 30 by 20 cells of 28 pixels, whose objects are numbered from 1."""
    body = "".join(f'<object id="{n}" {text}</object>' for n, text in enumerate(objects, 1))
    tmx = (
        '<map version="1.8" orientation="orthogonal" width="30" height="20" tilewidth="28" '
        f'tileheight="28"><properties><property name="game" value="{GAME}"/></properties>'
        f'<objectgroup id="1" name="Railway">{body}</objectgroup></map>'
    )
    return Bundle("town.tmx", {"town.tmx": tmx.encode()})


def surveyed(source):
    return load_plan(source, CATALOGUE.surveys)


@cache
def county():
    """Two rows of four cities: a b c d over e f g h."""
    at = {name: (60 + 200 * (n % 4), 60 + 200 * (n // 4)) for n, name in enumerate("abcdefgh")}
    routes = {
        "ab": (1, "red"),
        "bc": (2, "grey"),
        "cd": (3, "blue"),
        "ef": (4, "green"),
        "fg": (5, "black"),
        "gh": (6, "white"),
        "ae": (2, "blue", "red"),
        "bf": (3, "yellow"),
        "cg": (1, "grey"),
        "dh": (2, "purple"),
    }
    return surveyed(
        sketch(
            *(city(name.upper(), *point) for name, point in at.items()),
            *(
                line("route", at[a], at[b], **dict(zip(_FACTS, facts, strict=False)))
                for (a, b), facts in routes.items()
            ),
        )
    )


def position(players=2, options=None, *, row=ROW, **fields):
    """The first seat's turn. `hand`, `cars`, `points` and `tickets` are that seat's own."""
    match = start(GAME, players, options, board=county())
    own = {key: fields.pop(key) for key in ("hand", "cars", "points", "tickets") if key in fields}
    if "hand" in own:
        own["hand"] = tuple(sorted(own["hand"]))
    stage(match, replace(match.state, **{"phase": Phase.ACT, "turns": 1, "row": row} | fields))
    return equip(match, 0, **own)


def equip(match, seat, **fields):
    companies = match.state.companies
    companies = put(companies, seat, replace(companies[seat], **fields))
    return stage(match, replace(match.state, companies=companies))


def route(match, word):
    return match.rules.spelling.route_in(f"claim {word}")


def ticket(match, word):
    return match.rules.spelling.tickets.index(word)


def build(match, seat, *words):
    """Give the seat these routes, free and without their points."""
    owners = match.state.owners
    for word in words:
        owners = put(owners, route(match, word), seat)
    return stage(match, replace(match.state, owners=owners))
