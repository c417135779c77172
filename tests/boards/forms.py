"""Rewrites a CSV map into each of the other forms in which Tiled can save the same board."""

import base64
import codecs
import copy
import gzip
import posixpath
import struct
import zlib
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import zstandard

from tests.boards.sketches import run_tiled

LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_ID_BITS = 0x0FFF_FFFF


def read(path):
    return ElementTree.parse(path).getroot()


def write(root, path):
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    return path


def tiles_of(data):
    return [int(n) for n in data.text.split(",")]


def set_tiles(data, tiles):
    data.text = ",".join(map(str, tiles))


def object_layers(root):
    return [n for holder in (root, *root.iter("group")) for n in holder.findall("objectgroup")]


def objects_of(root):
    return [entry for layer in object_layers(root) for entry in layer.findall("object")]


def shift(node, names, amounts):
    for name, amount in zip(names, amounts, strict=True):
        node.set(name, str(float(node.get(name, 0)) + amount))


def embed(root, folder):
    for node in root.findall("tileset[@source]"):
        source = node.attrib.pop("source")
        tileset = read(folder / source)
        for image in tileset.iter("image"):
            image.set("source", posixpath.join(posixpath.dirname(source), image.get("source")))
        node.attrib.update(tileset.attrib)
        node.extend(tileset)


def externalise(root, folder):
    embed(root, folder)
    (folder / "sets").mkdir(exist_ok=True)
    for number, node in enumerate(root.findall("tileset")):
        first = node.attrib.pop("firstgid")
        for image in node.iter("image"):
            image.set("source", f"../{image.get('source')}")
        write(node, folder / f"sets/{number}.tsx")
        node.clear()
        node.attrib.update(firstgid=first, source=f"sets/{number}.tsx")


def xml_data(root, folder):
    for data in root.iter("data"):
        tiles = tiles_of(data)
        data.clear()
        data.extend(Element("tile", {"gid": str(n)} if n else {}) for n in tiles)


def packed(compression):
    squeeze = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}

    def rewrite(root, folder):
        for data in root.iter("data"):
            data.attrib = {"encoding": "base64"} | (
                {"compression": compression} if compression else {}
            )
            for holder in data.findall("chunk") or [data] * bool(data.text):
                tiles = tiles_of(holder)
                raw = squeeze[compression](struct.pack(f"<{len(tiles)}I", *tiles))
                holder.text = f"\n   {base64.b64encode(raw).decode()}\n  "

    return rewrite


def infinite(root, folder):
    root.set("infinite", "1")
    for layer in root.iter("layer"):
        data, width = layer.find("data"), int(layer.get("width"))
        chunks = {}
        for index, tile in enumerate(tiles_of(data)):
            y, x = divmod(index, width)
            if tile:
                chunk = chunks.setdefault((x - x % 16, y - y % 16), [0] * 256)
                chunk[y % 16 * 16 + x % 16] = tile
        data.text = None
        for (x, y), tiles in chunks.items():
            set_tiles(SubElement(data, "chunk", x=str(x), y=str(y), width="16", height="16"), tiles)


def templates(root, folder):
    """Each instance keeps only its id and its position."""
    externalise(root, folder)
    (folder / "templates").mkdir()
    tilesets = [(int(n.get("firstgid")), n.get("source")) for n in root.findall("tileset")]
    for number, entry in enumerate(objects_of(root)[:200]):
        base, template = copy.deepcopy(entry), Element("template")
        entry.clear()
        entry.attrib = {n: base.attrib.pop(n) for n in ("id", "x", "y") if n in base.attrib}
        entry.set("template", f"templates/{number}.tx")
        if tile := int(base.get("gid", 0)):
            first, source = max(pair for pair in tilesets if pair[0] <= tile & _ID_BITS)
            SubElement(template, "tileset", firstgid="1", source=f"../{source}")
            base.set("gid", str(tile - first + 1))
        template.append(base)
        write(template, folder / entry.get("template"))


def groups(root, folder):
    layers = [node for node in root if node.tag in LAYERS]
    outer = SubElement(root, "group", name="Outer", offsetx="40.25", offsety="-13.5")
    inner = SubElement(outer, "group", name="Inner", offsetx="-8", offsety="100.1")
    for layer in layers:
        root.remove(layer)
        inner.append(layer)
        if layer.tag == "objectgroup":
            for entry in layer.findall("object"):
                shift(entry, "xy", (-32.25, -86.6))
        else:
            shift(layer, ("offsetx", "offsety"), (-32.25, -86.6))


def _typed(root, folder):
    embed(root, folder)
    return [node for node in (*root.iter("object"), *root.iter("tile")) if node.get("type")]


def classes(root, folder):
    for node in _typed(root, folder):
        node.set("class", node.attrib.pop("type"))


def other_case(root, folder):
    for node in _typed(root, folder):
        node.set("type", f" {node.get('type').upper()} ")
    for node in root.iter("property"):
        node.set("name", f"{node.get('name').title()} ")


def renamed_layers(root, folder):
    for node in root.iter():
        if node.tag in LAYERS:
            node.set("name", "Calque é")


def reordered_layers(root, folder):
    for holder in (root, *root.iter("group"), *object_layers(root)):
        moving = [node for node in holder if node.tag in (*LAYERS, "object")]
        holder[:] = [node for node in holder if node not in moving] + moving[::-1]


def hidden_layers(root, folder):
    for node in root.iter():
        if node.tag in LAYERS:
            node.set("visible", "0")


def new_object_ids(root, folder):
    for entry in objects_of(root):
        entry.set("id", str(90_000 - int(entry.get("id"))))
    for reference in root.iterfind(".//property[@type='object']"):
        reference.set("value", str(90_000 - int(reference.get("value"))))


def new_tile_ids(root, folder):
    """The tilesets change places, and a collection's tiles are numbered backwards with holes."""
    embed(root, folder)
    new = {0: 0}
    for number, node in enumerate(reversed(root.findall("tileset"))):
        old_first, first = int(node.get("firstgid")), 50 + 10_000 * number
        node.set("firstgid", str(first))
        if node.find("image") is None:
            ids = {
                int(tile.get("id")): 9_000 - 3 * int(tile.get("id")) for tile in node.iter("tile")
            }
        else:
            ids = {n: n for n in range(int(node.get("tilecount")))}
        new |= {old_first + old: first + n for old, n in ids.items()}
        for tag, name in (("tile", "id"), ("frame", "tileid")):
            for entry in node.iter(tag):
                entry.set(name, str(ids[int(entry.get(name))]))

    def renumber(tile):
        return new[tile & _ID_BITS] | tile & ~_ID_BITS

    for data in root.iter("data"):
        set_tiles(data, map(renumber, tiles_of(data)))
    for entry in objects_of(root):
        if entry.get("gid"):
            entry.set("gid", str(renumber(int(entry.get("gid")))))


def unsteady_hand(root, folder):
    random = Random(1)
    for entry in objects_of(root):
        for shape in (*entry.findall("polyline"), *entry.findall("polygon")):
            points = (map(float, point.split(",")) for point in shape.get("points").split())
            moved = (f"{x + random.uniform(-3, 3)},{y + random.uniform(-3, 3)}" for x, y in points)
            shape.set("points", " ".join(moved))


def backslashes(root, folder):
    templates(root, folder)
    for path in (*folder.glob("sets/*"), *folder.glob("templates/*")):
        write(_with_backslashes(read(path)), path)
    _with_backslashes(root)


def _with_backslashes(root):
    for node in root.iter():
        for name in {"source", "template"} & set(node.attrib):
            node.set(name, node.get(name).replace("/", "\\"))
    return root


def edited(*edits):
    def rewrite(path):
        root = read(path)
        for edit in edits:
            edit(root, path.parent)
        return write(root, path)

    return rewrite


def respelt(change):
    def rewrite(path):
        for file in (path, *path.parent.rglob("*.tsx"), *path.parent.rglob("*.svg")):
            file.write_bytes(change(file.read_bytes()))
        return path

    return rewrite


def awkward_path(path):
    folder = path.parent.rename(path.parent.with_name("Mes cartes à jouer"))
    return (folder / path.name).rename(folder / "Île d'été #2 (copie).TMX")


def moved_down(path):
    """The map is in a folder of its own, and its tilesets and images are above it."""
    root = read(path)
    for node in root.iterfind(".//*[@source]"):
        node.set("source", f"../{node.get('source')}")
    (path.parent / "mine").mkdir()
    for node in root.iterfind("properties/property[@type='file']"):  # these must stay beside it
        (moved := path.parent / "mine" / node.get("value")).parent.mkdir(exist_ok=True)
        moved.write_bytes((path.parent / node.get("value")).read_bytes())
    return write(root, path.parent / "mine" / path.name)


def exported(path, kind, suffix, *options):
    target = path.with_name(f"resaved{suffix}")
    run_tiled("tiled", *options, "--export-map", kind, path, target, home=path.parent)
    return target


def json_tilesets(path):
    root = read(edited(externalise)(path))
    for node in root.findall("tileset"):
        source = path.parent / node.get("source")
        target = source.with_suffix(".tsj")
        run_tiled("tiled", "--export-tileset", "json", source, target, home=path.parent)
        source.unlink()
        node.set("source", f"sets/{target.name}")
    return exported(write(root, path), "json", ".tmj")


SAME_PICTURE = {
    "xml": edited(xml_data),
    "base64": edited(packed("")),
    "gzip": edited(packed("gzip")),
    "zlib": edited(packed("zlib")),
    "zstd": edited(packed("zstd")),
    "embedded tilesets": edited(embed),
    "external tilesets": edited(externalise),
    "templates": edited(templates),
    "infinite": edited(infinite),
    "infinite zstd": edited(infinite, packed("zstd")),
    "groups with offsets": edited(groups),
    "class": edited(classes),
    "other case": edited(other_case),
    "renamed layers": edited(renamed_layers),
    "new object ids": edited(new_object_ids),
    "new tile ids": edited(new_tile_ids),
    "line ends off": edited(unsteady_hand),
    "byte-order mark": respelt(lambda data: codecs.BOM_UTF8 + data),
    "crlf": respelt(lambda data: data.replace(b"\n", b"\r\n")),
    "backslashes": edited(backslashes),
    "spaces and accents": awkward_path,
    "tilesets above the map": moved_down,
}
OTHER_PICTURE = {
    "reordered layers": edited(reordered_layers),
    "hidden layers": edited(hidden_layers),
}
BY_TILED = {
    "tmx": lambda path: exported(path, "tmx", ".tmx"),
    "tmj and tsj": json_tilesets,
    "tmj with everything": lambda path: exported(
        edited(templates, groups, infinite, packed("zlib"))(path),
        "json",
        ".tmj",
        "--embed-tilesets",
    ),
}
