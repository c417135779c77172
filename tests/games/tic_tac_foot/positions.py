"""Maps for tests, from pictures in which # is a cell."""

from engine.boards.loading import Bundle


def grid(*rows):
    cells = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#"]
    objects = "".join(
        f'<object id="{n}" type="cell" x="{x * 50}" y="{y * 50}" width="50" height="50"/>'
        for n, (x, y) in enumerate(cells, 1)
    )
    text = (
        f'<map orientation="orthogonal" width="{max(map(len, rows))}" height="{len(rows)}" '
        'tilewidth="50" tileheight="50">'
        '<properties><property name="game" value="tic-tac-foot"/></properties>'
        f'<objectgroup id="1" name="Grid">{objects}</objectgroup></map>'
    )
    return Bundle("grid.tmx", {"grid.tmx": text.encode()})


def marks(text):
    """The log in which `XA1 OB2` are drawn in turn."""
    coins = {"X": "flip tails", "O": "flip heads"}
    return [entry for word in text.split() for entry in (coins[word[0]], f"mark {word[1:]}")]
