"""Slips of the hand, made at random in a map. Each returns without a change if it has no target."""

import copy

from tests.boards.forms import object_layers, objects_of, set_tiles, shift, tiles_of

_VALUES = ("", "0", "1", "2", "7", "-1", "99", "1000000", "1.5", "many", "true", "é ü", "a:b,c")


def _cell(root):
    return float(root.get("tilewidth"))


def _meaningful(root):
    """Most of a map is decoration, where a slip shows nothing."""
    typed = _typed_tiles(root)
    return [o for o in objects_of(root) if o.get("type") or int(o.get("gid", 0)) in typed]


def _typed_tiles(root):
    return [
        int(tileset.get("firstgid")) + int(tile.get("id"))
        for tileset in root.findall("tileset")
        for tile in tileset.findall("tile[@type]")
    ]


def _some(random, items):
    return random.sample(items, min(len(items), random.choice((1, 1, 1, 2, 5))))


def _one_type(random, root):
    """Drawn by type, so that the one start is hit as often as the hundred routes."""
    found = _meaningful(root)
    kinds = sorted({o.get("type") or o.get("gid") for o in found})
    kind = random.choice(kinds) if kinds else None
    return [o for o in found if (o.get("type") or o.get("gid")) == kind]


def _remove(root, doomed):
    for layer in object_layers(root):
        layer[:] = [entry for entry in layer if entry not in doomed]


def delete_objects(random, root):
    _remove(root, _some(random, _one_type(random, root)))


def delete_nearly_all_of_a_type(random, root):
    _remove(root, _one_type(random, root)[random.randrange(3) :])


def move_objects(random, root):
    for entry in _some(random, _one_type(random, root)):
        shift(
            entry, "xy", [random.choice((-2, -1, -0.5, 0, 0.3, 1, 3)) * _cell(root) for _ in "xy"]
        )


def copy_objects(random, root):
    for entry in _some(random, _one_type(random, root)):
        twin = copy.deepcopy(entry)
        shift(twin, "xy", [random.choice((-1, 0, 0, 1)) * _cell(root) for _ in "xy"])
        object_layers(root)[0].append(twin)


def reshape_objects(random, root):
    for entry in _some(random, _one_type(random, root)):
        name = random.choice(("width", "height", "rotation"))
        entry.set(
            name, str(random.choice((0, 1, 2, 4)) * (45 if name == "rotation" else _cell(root)))
        )


def redraw_a_line(random, root):
    lines = [s for o in _one_type(random, root) for s in o if s.tag in ("polyline", "polygon")]
    for shape in _some(random, lines):
        points = shape.get("points").split()
        index = random.randrange(len(points))
        x, y = (float(n) + random.randint(-2, 2) * _cell(root) for n in points[index].split(","))
        moved = [*points[:index], f"{x},{y}", *points[index + 1 :]]
        cut, looped = points[: index + 1], [*points, points[index]]
        shape.set("points", " ".join(random.choice((moved, moved, cut, looped, points[::-1]))))
        if random.random() < 0.1:
            shape.tag = "polygon" if shape.tag == "polyline" else "polyline"


def retype(random, root):
    typed = root.findall(".//*[@type]")
    typed = [node for node in typed if node.tag in ("object", "tile")]
    kinds = sorted({node.get("type") for node in typed})
    for node in _some(random, typed):
        node.set("type", random.choice([*kinds, "", node.get("type")[:-1]]))


def rename(random, root):
    found = _one_type(random, root)
    for entry in _some(random, found):
        entry.set("name", random.choice([*_VALUES, random.choice(found).get("name", "")]))


def change_properties(random, root):
    entries = root.findall(".//object//property") + root.findall(".//tile//property")
    for entry in _some(random, entries):
        others = [e.get("value", "") for e in entries if e.get("name") == entry.get("name")]
        entry.set("value", random.choice(random.choice((_VALUES, others))))
        if random.random() < 0.2:
            entry.set("name", "note")


def repaint(random, root):
    typed = _typed_tiles(root)
    layers = [data for data in root.iter("data") if set(tiles_of(data)) & set(typed)]
    for data in _some(random, layers)[:1]:
        tiles = tiles_of(data)
        victim, paint = random.choice(typed), random.choice([0, 0, *typed])
        cells = [n for n, tile in enumerate(tiles) if tile == victim]
        start = random.randrange(len(tiles))
        stroke = range(start, min(len(tiles), start + random.choice((1, 3, 40))))
        for n in random.choice((_some(random, cells), cells, cells[2:], stroke)):
            tiles[n] = paint
        set_tiles(data, tiles)


def swap(random, root):
    """Two tiles or objects change places, which more often leaves a board that can be played."""
    typed = set(_typed_tiles(root))
    for data in root.iter("data"):
        tiles = tiles_of(data)
        if len(cells := [n for n, tile in enumerate(tiles) if tile in typed]) > 1:
            a, b = random.sample(cells, 2)
            tiles[a], tiles[b] = tiles[b], tiles[a]
            set_tiles(data, tiles)
    if len(found := [entry for entry in _meaningful(root) if entry.get("gid")]) > 1:
        one, other = (entry.attrib for entry in random.sample(found, 2))
        for axis in "xy":
            one[axis], other[axis] = other[axis], one[axis]


def spoil_an_attribute(random, root):
    """Not a slip in Tiled, but one in a text editor."""
    tag = random.choice(sorted({node.tag for node in root.iter() if node.attrib}))
    node = random.choice([node for node in root.iter(tag) if node.attrib])
    name = random.choice(sorted(node.attrib))
    node.set(name, random.choice((*_VALUES, "nan", "1e300", "1e-300", "4294967296")))
    if random.random() < 0.2:
        del node.attrib[name]


SLIPS = (
    delete_objects,
    delete_nearly_all_of_a_type,
    move_objects,
    copy_objects,
    reshape_objects,
    redraw_a_line,
    redraw_a_line,
    retype,
    rename,
    change_properties,
    change_properties,
    repaint,
    repaint,
    swap,
    swap,
)


def mutate(random, root):
    """Make one to three slips, and return their names."""
    made = random.choices(SLIPS, k=random.choice((1, 1, 1, 2, 3)))
    made += [spoil_an_attribute] * (random.random() < 0.15)
    for slip in made:
        slip(random, root)
    return [slip.__name__ for slip in made]
