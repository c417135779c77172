"""Positions on the shipped board, for tests."""

from msgspec.structs import replace

from games.pretentiousness_and_piracy.rules.layout import SUITORS
from tests.matches import stage, start

GAME = "pretentiousness-and-piracy"
DARCY, PRIME, BENNETS, BINGLEY, LOT, MONEY = 0, 1, 2, 4, 5, 6
COLLINS, CATHERINE, WICKHAM, HEART = 8, 10, 12, 14
ESTATES = (0, 1, 3, 4, 5, 7, 8, 9, 11, 12, 13, 15)


def county(players=2, options=None, *, gems=None, **changes):
    """Darcy, Bingley and so on, with the first to roll.

    `gems` gives the owners on some steps. Other changes are the state's, or else a suitor's,
    with a value for each of the first seats.
    """
    match = start(GAME, players, options, log=[f"suitor {name}" for name in SUITORS[:players]])
    state = match.state
    for name, value in changes.items():
        if hasattr(state, name):
            state = replace(state, **{name: value})
        else:
            for seat, each in enumerate(value):
                state = state.with_suitor(seat, **{name: each})
    owners = tuple((gems or {}).get(step, usual) for step, usual in enumerate(state.gems))
    return stage(match, replace(state, gems=owners))


def cash(match):
    return [suitor.cash for suitor in match.state.suitors]


def small_map(folder, *changes):
    """A loop of six spaces with no art and no ledger, after these (old, new) edits of its text."""
    spaces = [
        ("home", 0, 0, ""),
        ("lot", 1, 0, '<property name="prime-price" type="int" value="600"/>'),
        ("bennets", 2, 0, ""),
        ("home", 2, 1, '<property name="suitor" value="wickham"/>'),
        ("catherine", 1, 1, '<property name="gift" type="int" value="300"/>'),
        ("lot", 0, 1, '<property name="room" type="int" value="6"/>'),
    ]
    objects = "".join(
        f'<object id="{n}" type="{kind}" x="{x * 100}" y="{y * 100}" width="100" height="100">'
        f"<properties>{properties}</properties></object>"
        for n, (kind, x, y, properties) in enumerate(spaces, 1)
    )
    text = f"""<map orientation="orthogonal" width="4" height="2" tilewidth="100" tileheight="100">
        <properties><property name="game" value="{GAME}"/></properties>
        <objectgroup name="All">{objects}
        <object id="7" type="loop" x="50" y="50">
          <polygon points="0,0 200,0 200,100 0,100"/>
        </object>
        <object id="8" type="pirate" x="150" y="150"><point/></object>
        </objectgroup></map>"""
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / "small.tmx"
    path.write_text(text, encoding="utf-8")
    return path
