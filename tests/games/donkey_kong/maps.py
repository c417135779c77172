"""Maps for tests: edited copies of the shipped one, and small ones of other shapes."""

from engine.boards.loading import Bundle
from tests.matches import shipped_plan

FIRST_LADDER = 'type="ladder" x="450" y="612"'  # from 4 to 21


def edited(old, new):
    bundle = shipped_plan("donkey-kong").bundle
    text = bundle.files[bundle.main].decode()
    assert old in text
    return Bundle(bundle.main, {**bundle.files, bundle.main: text.replace(old, new, 1).encode()})


def tower(width, floors, ladders=(), *, backwards=False):
    """A site with no scenery. Each ladder is a pair of space numbers."""

    def centre(number):
        floor, along = divmod(number - 1, width)
        column = width - along if floor % 2 else along + 1
        return 60 * column + 30, 120 * (floors - floor) + 90

    def line(kind, numbers):
        points = " ".join("{},{}".format(*centre(number)) for number in numbers)
        return f'type="{kind}" x="0" y="0"><polyline points="{points}"/>'

    numbers = range(1, width * floors + 1)
    corners = [(x - 30, y - 30) for x, y in map(centre, numbers)]
    objects = [f'type="girder" x="{x}" y="{y}" width="60" height="60">' for x, y in corners]
    objects.append(line("route", numbers[::-1] if backwards else numbers))
    objects += [line("ladder", ladder) for ladder in ladders]
    cast = {"start": (30, corners[0][1]), "princess": (30, 180), "ape": (130, 150)}
    objects += [f'type="{kind}" x="{x}" y="{y}"><point/>' for kind, (x, y) in cast.items()]
    body = "".join(f'<object id="{n}" {each}</object>' for n, each in enumerate(objects, 1))
    text = (
        f'<map orientation="orthogonal" width="{width + 2}" height="{2 * floors + 3}" '
        'tilewidth="60" tileheight="60">'
        '<properties><property name="game" value="donkey-kong"/></properties>'
        f'<objectgroup id="1" name="Site">{body}</objectgroup></map>'
    )
    return Bundle("tower.tmx", {"tower.tmx": text.encode()})
