"""Boards for tests: a straight path of bare rectangles, with a branch above it and one below."""

from xml.sax.saxutils import quoteattr

from engine.boards.loading import Bundle, load_plan
from tests.matches import CATALOGUE

CELL = 60


def centre(place):
    return CELL * place + 30, 90


def properties(values):
    entries = (
        f'<property name="{name.replace("_", "-")}" value={quoteattr(str(value))}/>'
        for name, value in values.items()
    )
    return f"<properties>{''.join(entries)}</properties>"


def line(kind, points):
    spelt = " ".join(f"{x},{y}" for x, y in points)
    return f'type="{kind}" x="0" y="0"><polyline points="{spelt}"/>'


def strip(last, spaces=None, *, jumps=(), branches=(), cards=None, more=(), **own):
    """`spaces` has properties by a space's name: 12, or "A1". None leaves that space out.

    A branch is (fork, spaces between, join). The spaces of the path are objects 1, 2 and so on.
    """
    spaces = spaces or {}
    boxes = {place: (CELL * place, CELL, CELL) for place in range(last + 1)}
    lines = [line("path", [centre(0), centre(last)])]
    for letter, top, (fork, count, join) in zip("AB", (0, 2 * CELL), branches, strict=False):
        left, right = centre(fork)[0], centre(join)[0]
        width = (right - left + 20) / count
        boxes |= {f"{letter}{n + 1}": (left - 10 + n * width, top, width) for n in range(count)}
        bend = [(left, top + 30), (right, top + 30)]
        lines.append(line("branch", [centre(fork), *bend, centre(join)]))
    middles = {name: (x + width / 2, y + 30) for name, (x, y, width) in boxes.items()}
    lines += [line("jump", [middles.get(end, end) for end in jump]) for jump in jumps]
    objects = [
        f'type="space" x="{x}" y="{y}" width="{width}" height="{CELL}">{properties(values)}'
        for name, (x, y, width) in boxes.items()
        if (values := spaces.get(name, {})) is not None
    ]
    numbered = enumerate([*objects, *lines, *more], 1)
    files = {}
    if cards is not None:
        own["cards"] = "cards.csv"
        files["cards.csv"] = cards.encode() if isinstance(cards, str) else cards
    text = (
        f'<map orientation="orthogonal" width="{last + 1}" height="4" tilewidth="{CELL}" '
        f'tileheight="{CELL}">{properties({"game": "race", **own})}<objectgroup name="Course">'
        + "".join(f'<object id="{number}" {each}</object>' for number, each in numbered)
        + "</objectgroup></map>"
    )
    return Bundle("strip.tmx", {"strip.tmx": text.encode(), **files})


def load(source):
    return load_plan(source, CATALOGUE.surveys)


def any_map(rng):
    """A small board on which anything may be anywhere. Many cannot be finished."""
    finish = rng.choice([1, 2, 5, 9, 14, 22, 30])
    forks = sorted(sorted(rng.sample(range(finish + 1), 2)) for _ in range(rng.randrange(3)))
    branches = [(fork, rng.randint(1, 4), join) for fork, join in forks]
    names = [*range(finish + 1)]
    names += [f"{c}{n + 1}" for c, way in zip("AB", branches, strict=False) for n in range(way[1])]
    spaces, jumps, busy = {name: {} for name in names}, [], rng.choice([0.1, 0.4, 0.9])
    for name, values in spaces.items():
        if name not in (0, finish) and rng.random() < busy:
            match rng.randrange(3):
                case 0:
                    jumps.append((name, rng.choice([end for end in names if end != name])))
                case 1:
                    values["move"] = rng.choice([-99, -3, -2, -1, 1, 2, 3, 99])
                case 2:
                    values["repeat"] = True
        chosen = (flag for flag in ("miss", "again", "card", "safe") if rng.random() < busy / 2)
        values.update(dict.fromkeys(chosen, 1))
    rows = (
        f"Card {n},{rng.randint(1, 3)},{rng.randint(-6, 6)},{rng.choice('0019')},{rng.choice('01')}"
        for n in range(rng.randint(1, 4))
    )
    cards = "\n".join(["text,count,move,miss,again", *rows])
    return strip(finish, spaces, jumps=jumps, branches=branches, cards=cards, **any_options(rng))


def any_options(rng):
    dice, faces = rng.choice([1, 1, 2, 4]), rng.choice([2, 3, 6, 6, 20])
    return {
        "dice": str(dice),
        "faces": str(faces),
        "tokens": str(rng.randint(1, 4)),
        "enter": str(rng.choice([0, 0, rng.randint(dice, dice * faces)])),
        "again-on": str(rng.choice([0, rng.randint(dice, dice * faces)])),
        "finish": rng.choice(["past", "exact", "bounce"]),
        "meeting": rng.choice(["share", "bump", "swap"]),
    }
