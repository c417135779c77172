"""Seeded maps of Tic-Tac-Foot, decorated in every way that Tiled allows.

Each has a twin for the tmxrasterizer of Tiled 1.8, which knows no tile render size, fill mode or
part of an image. In the twin those are worked into the pictures, by scaling, padding and cutting.
"""

from random import Random
from xml.etree.ElementTree import fromstring

import pygame
from msgspec import Struct

from engine.boards.tiled.tilesets import ANCHORS
from tests.boards import forms
from tests.boards.sketches import attributes, layer, properties, thing, things

MARGIN = 128  # round the twin's picture: more than the offsets of any layer and its groups
FRAME_MS = 100

_LEVELS = (20, 130, 240)
_COLOURS = [(r, g, b) for r in _LEVELS for g in _LEVELS for b in _LEVELS if not r == g == b]
_CLEAR = (255, 0, 255)
_ORDERS = ("right-down", "right-up", "left-down", "left-up")
_ENCODINGS = [[], [forms.xml_data], [forms.infinite], [forms.infinite, forms.packed("zlib")]]
_ENCODINGS += [[forms.packed(compression)] for compression in ("", "gzip", "zlib", "zstd")]


class RandomMap(Struct):
    path: object
    twin: object
    ms: int  # a time at which to compare their animations


class _Tileset(Struct):
    xml: str
    twin: str
    gids: list[int]
    fitted: bool = False


def random_map(folder, seed):
    folder.mkdir(parents=True, exist_ok=True)
    return _Maker(folder, Random(seed)).make()


def chequer(random, size, *, solid=False):
    """Four unequal blocks in four colours, so that no flip or turn leaves it looking the same."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    x, y = size[0] // 3, size[1] * 2 // 3
    colours = random.sample(_COLOURS, 4)
    colours[3] += (255 if solid else random.choice((255, 255, 128, 0)),)
    for corner, colour in zip(((0, 0), (x, 0), (0, y), (x, y)), colours, strict=True):
        picture.fill(colour, (*corner, *size))
    # Tiled 1.8 darkens a wholly solid picture where a tint should fade it.
    picture.set_at((1, 1), (*colours[0], 254))
    return picture


class _Maker:
    def __init__(self, folder, random):
        self.folder, self.random = folder, random
        self.cell = random.choice((24, 32, 40)), random.choice((24, 32, 40))
        self.size = random.randint(3, 7), random.randint(3, 6)
        self.files, self.next_gid = 0, 1
        kinds = random.choices((self.sheet, self.collection, self.fitted), k=random.randint(1, 3))
        self.tilesets = [kind() for kind in kinds]

    def make(self):
        random = self.random
        rules, cells = self.rules()
        layers = self.tile_layer() + "".join(self.any_layer(0) for _ in range(random.randint(1, 3)))
        head = attributes(
            version="1.8",
            orientation="orthogonal",
            renderorder=random.choice(_ORDERS),
            **dict(zip(("width", "height"), self.size, strict=True)),
            **dict(zip(("tilewidth", "tileheight"), self.cell, strict=True)),
        )
        rewrites = random.choice(_ENCODINGS) + [forms.externalise] * self.chance(0.4)
        peg = things(offsetx=-MARGIN, offsety=-MARGIN)  # the rasterizer makes room for offsets

        def write(name, tilesets, rewrites, more=""):
            body = properties(game="tic-tac-foot") + "".join(tilesets) + rules + cells + layers
            root = fromstring(f"<map {head}>{body}{more}</map>")
            for rewrite in rewrites:
                rewrite(root, self.folder)
            return forms.write(root, self.folder / name)

        inline = [rewrite for rewrite in rewrites if rewrite is not forms.externalise]
        return RandomMap(
            write("map.tmx", [tileset.xml for tileset in self.tilesets], rewrites),
            write("twin.tmx", [tileset.twin for tileset in self.tilesets], inline, peg),
            random.randrange(8) * FRAME_MS + FRAME_MS // 2,
        )

    def chance(self, share):
        return self.random.random() < share

    def sides(self, least=12, most=48):
        return self.random.randint(least, most), self.random.randint(least, most)

    def image(self, picture, **more):
        self.files += 1
        pygame.image.save(picture, self.folder / (name := f"{self.files}.png"))
        size = attributes(width=picture.width, height=picture.height)
        return f"<image {attributes(source=name, **more)} {size}/>"

    # Tilesets

    def head(self, ids, size):
        first, self.next_gid = self.next_gid, self.next_gid + max(ids) + self.random.randint(1, 9)
        head = attributes(firstgid=first, name=f"set {first}", tilewidth=size[0])
        anchor = self.random.choice(list(ANCHORS))
        return f"{head} {attributes(tileheight=size[1], objectalignment=anchor)}", first

    def offset(self):
        return [self.random.randint(-6, 6) for _ in "xy"] if self.chance(0.4) else [0, 0]

    def animation(self, ids):
        shown = self.random.choices(ids, k=self.random.randint(1, 3) * self.chance(0.3))
        frames = [(n, FRAME_MS * self.random.randint(1, 3)) for n in shown]
        inside = "".join(f'<frame tileid="{n}" duration="{ms}"/>' for n, ms in frames)
        return f"<animation>{inside}</animation>" if frames else ""

    def sheet(self):
        random = self.random
        w, h = self.cell if self.chance(0.5) else self.sides()
        columns, rows = random.randint(1, 4), random.randint(1, 3)
        margin, spacing = random.choice((0, 0, 1, 5)), random.choice((0, 0, 2, 3))
        beyond = [random.randrange(8) for _ in "xy"]  # too little for another tile
        size = [
            margin + count * (side + spacing) - spacing + more
            for count, side, more in zip((columns, rows), (w, h), beyond, strict=True)
        ]
        picture, keyed = pygame.Surface(size, pygame.SRCALPHA), self.chance(0.3)
        picture.fill(_CLEAR if keyed else "white")
        ids = range(columns * rows)
        for n in ids:
            at = margin + n % columns * (w + spacing), margin + n // columns * (h + spacing)
            picture.fill((0, 0, 0, 0), (*at, w, h))
            picture.blit(chequer(random, (w, h), solid=keyed), at)
            if keyed:
                picture.fill(_CLEAR, (*at, 4, 4))
        head, first = self.head(ids, (w, h))
        cut = attributes(margin=margin, spacing=spacing, columns=columns, tilecount=len(ids))
        image = self.image(picture, **({"trans": bytes(_CLEAR).hex()} if keyed else {}))
        tiles = "".join(f'<tile id="{n}">{self.animation(ids)}</tile>' for n in ids)
        xml = _tileset(f"{head} {cut}", self.offset(), image + tiles)
        return _Tileset(xml, xml, [first + n for n in ids])

    def collection(self):
        ids = sorted(self.random.sample(range(12), self.random.randint(1, 4)))
        pictures = [chequer(self.random, self.sides()) for _ in ids]
        tiles, twins = self.pictured(ids, pictures, pictures)
        head, first = self.head(ids, [max(p.size[axis] for p in pictures) for axis in (0, 1)])
        offset = self.offset()
        return _Tileset(
            _tileset(head, offset, tiles), _tileset(head, offset, twins), [first + n for n in ids]
        )

    def fitted(self):
        """Its tiles are drawn at the size of the map's cells: stretched, or keeping their shape."""
        random, keeps_shape = self.random, self.chance(0.7)
        zoom = [random.choice((1, 2))] * 2 if keeps_shape else random.choices((1, 2), k=2)
        ids, pictures, padded = range(random.randint(1, 4)), [], []
        for _ in ids:
            size = [side // times for side, times in zip(self.cell, zoom, strict=True)]
            axis = random.randrange(2)
            size[axis] -= 2 * random.randint(0, size[axis] // 4) * keeps_shape
            pictures.append(chequer(random, size))
            large = pygame.transform.scale_by(pictures[-1], zoom)
            padded.append(room := pygame.Surface(self.cell, pygame.SRCALPHA))
            room.blit(large, large.get_rect(center=room.get_rect().center))
        tiles, twins = self.pictured(ids, pictures, padded)
        head, first = self.head(ids, self.cell)
        mode = "preserve-aspect-fit" if keeps_shape else "stretch"
        fit, offset = attributes(tilerendersize="grid", fillmode=mode), self.offset()
        zoomed = [n * times for n, times in zip(offset, zoom, strict=True)]
        xml, twin = _tileset(f"{head} {fit}", offset, tiles), _tileset(head, zoomed, twins)
        return _Tileset(xml, twin, [first + n for n in ids], fitted=True)

    def pictured(self, ids, pictures, for_twin):
        tiles = twins = ""
        for n, picture, twin in zip(ids, pictures, for_twin, strict=True):
            animation, part, file = self.animation(ids), "", picture
            if self.chance(0.3):
                x, y = self.sides(0, 9)
                part = attributes(x=x, y=y, width=picture.width, height=picture.height)
                file = chequer(self.random, (picture.width + 12, picture.height + 12))
                file.fill((0, 0, 0, 0), (x, y, *picture.size))
                file.blit(picture, (x, y))
            tiles += f'<tile id="{n}" {part}>{self.image(file)}{animation}</tile>'
            twins += f'<tile id="{n}">{self.image(twin)}{animation}</tile>'
        return tiles, twins

    def rules(self):
        """A tileset of cells, and a layer of them that holds a line of three."""
        head, first = self.head([0], self.cell)
        inside = self.image(chequer(self.random, self.cell)) + '<tile id="0" type="cell"/>'
        rows = self.rows(lambda: first | self.flips(), 0.3)
        rows[0][:3] = [first] * 3
        return _tileset(head, (0, 0), inside), layer(rows, "Cells")

    # Layers

    def flips(self):
        return self.random.randrange(8) << 29 if self.chance(0.6) else 0

    def rows(self, tile, share):
        columns, rows = self.size
        return [[tile() if self.chance(share) else 0 for _ in range(columns)] for _ in range(rows)]

    def look(self):
        random, look = self.random, {}
        if self.chance(0.4):
            look |= {f"offset{axis}": random.randint(-40, 40) / 2 for axis in "xy"}
        if self.chance(0.3):
            look["opacity"] = random.randint(5, 9) / 10
        if self.chance(0.25):
            look["tintcolor"] = "#" + bytes(random.choices((128, 192, 255), k=4)).hex()
        if self.chance(0.08):
            look["visible"] = 0
        return look

    def any_layer(self, depth):
        kinds = [self.tile_layer, self.object_layer, self.object_layer, self.image_layer]
        if depth == 3 or self.chance(0.7):
            return self.random.choice(kinds)()
        inside = "".join(self.any_layer(depth + 1) for _ in range(self.random.randint(1, 2)))
        return f"<group {attributes(**self.look())}>{inside}</group>"

    def tile_layer(self):
        def tile():
            return self.random.choice(self.random.choice(self.tilesets).gids) | self.flips()

        return layer(self.rows(tile, self.random.uniform(0.1, 0.6)), **self.look())

    def object_layer(self):
        objects = [self.tile_object() for _ in range(self.random.randint(1, 5))]
        return things(*objects, draworder=self.random.choice(("topdown", "index")), **self.look())

    def tile_object(self):
        random = self.random
        tileset = random.choice(self.tilesets)
        facts = {"gid": random.choice(tileset.gids) | self.flips()}
        for axis, cells, pixels in zip("xy", self.size, self.cell, strict=True):
            facts[axis] = random.randint(-40, 4 * cells * pixels + 40) / 4
        if tileset.fitted:  # in the shape of a cell, to which the twin's pictures are padded
            times = random.choice((0.75, 1, 1.5, 2))
            facts |= {"width": self.cell[0] * times, "height": self.cell[1] * times}
        elif self.chance(0.8):
            facts |= dict(zip(("width", "height"), self.sides(12, 80), strict=True))
        if self.chance(0.5):
            facts["rotation"] = random.choice((90, 180, 270, -90, random.randint(-360, 360)))
        return thing(visible=int(self.chance(0.95)), **facts)

    def image_layer(self):
        repeats = {f"repeat{axis}": int(self.chance(0.25)) for axis in "xy"}
        look = self.look() | ({"opacity": 0.5} if all(repeats.values()) else {})
        image = self.image(chequer(self.random, self.sides(20, 70)))
        return f"<imagelayer {attributes(**repeats, **look)}>{image}</imagelayer>"


def _tileset(head, offset, inside):
    return f'<tileset {head}><tileoffset x="{offset[0]}" y="{offset[1]}"/>{inside}</tileset>'
