"""A map looks as it does in Tiled."""

import itertools
import math

import pygame
import pytest

from engine.boards import photographs
from engine.boards.loading import load_plan
from engine.draw.scenery import SceneryPainter, paint_scenery, scenery_frame, undecodable_images
from tests.boards import forms
from tests.boards.sketches import (
    SHIPPED,
    TILESET,
    attributes,
    bad_map,
    layer,
    line,
    load,
    painted,
    png,
    run_tiled,
    thing,
    things,
    write_map,
)
from tests.machine import needs
from tests.matches import CATALOGUE

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = [a | b | c for a in (0, ACROSS) for b in (0, DOWN) for c in (0, DIAGONAL)]
FLAG, POST, DRAWN, SHEET = 100, 101, 102, 200
QUARTERS = [(220, 30, 30, 255), (30, 200, 30, 255), (30, 30, 220, 255), (240, 220, 20, 128)]
RULES = things(thing("lot", width=4, height=4), name="Rules", visible=0)


def quartered(width, height):
    """No flip or turn leaves it looking the same."""
    return png(width, height, lambda x, y: QUARTERS[(x > width * 0.4) + 2 * (y > height * 0.6)])


def decorated(folder, *parts, tileset=None, offset=(0, 0), extra="", **more):
    folder.mkdir(exist_ok=True)
    (folder / "flag.png").write_bytes(quartered(32, 32))
    (folder / "post.png").write_bytes(quartered(24, 56))
    (folder / "sheet.png").write_bytes(
        png(75, 75, lambda x, y: (255, 0, 255, 255) if x % 35 > 25 else (3 * x, 3 * y, 90, 255))
    )
    (folder / "drawn.svg").write_text(
        '<!-- <svg> --><svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" '
        'viewBox="10 10 16 16"><path d="M10 10h16l-16 12z" fill="#2080d0"/></svg>'
    )
    images = ("flag.png", "post.png", "drawn.svg")
    tiles = "".join(f'<tile id="{n}"><image source="{s}"/></tile>' for n, s in enumerate(images))
    props = attributes(firstgid=FLAG, name="props", tilewidth=32, tileheight=56, **(tileset or {}))
    tilesets = (
        f'<tileset {props}><tileoffset x="{offset[0]}" y="{offset[1]}"/>{tiles}{extra}</tileset>'
        f'<tileset firstgid="{SHEET}" name="sheet" tilewidth="32" tileheight="32" margin="3" '
        'spacing="2"><image source="sheet.png" trans="ff00ff"/></tileset>'
    )
    path = write_map(folder, tilesets, *parts, RULES, size=(8, 6), **more)
    (folder / "land.tsx").write_text(TILESET.replace("feild", ""))
    return path


def grid(*rows, **more):
    padded = [[*row, *[0] * (8 - len(row))] for row in rows]
    return layer(padded + [[0] * 8] * (6 - len(rows)), **more)


def prop(gid, x, y, width=32, height=32, **more):
    return thing(gid=gid, x=x, y=y, width=width, height=height, **more)


def backdrop(source="post.png", **more):
    return f'<imagelayer {attributes(**more)}><image source="{source}"/></imagelayer>'


def flipped(gid):
    return [gid | flips for flips in FLIPS]


def as_tiled_draws(path, scratch, *options):
    """The rasterizer leaves out the background colour, and adds margins for layers' offsets."""
    run_tiled("tmxrasterizer", *options, path, scratch / "tiled.png", home=scratch)
    drawn, root = pygame.image.load(scratch / "tiled.png"), forms.read(path)
    picture = pygame.Surface(drawn.size, pygame.SRCALPHA)
    picture.fill(root.get("backgroundcolor", "#00000000"))
    corner = [min(float(node.get(f"offset{axis}", 0)) for node in root.iter()) for axis in "xy"]
    picture.blit(drawn, [math.floor(n) for n in corner])
    return picture


def on_grey(picture, size):
    flat = pygame.Surface(size, depth=32)
    flat.fill((128, 128, 128))
    flat.blit(picture, (0, 0))
    return flat


def stray_pixels(one, other, slack):
    """The pixels of one picture that lie outside the range of the nine around them in the other."""
    lowest, highest = other.copy(), other.copy()
    for step in itertools.product((-1, 0, 1), repeat=2):
        lowest.blit(other, step, special_flags=pygame.BLEND_RGB_MIN)
        highest.blit(other, step, special_flags=pygame.BLEND_RGB_MAX)
    clamped = one.copy()
    clamped.blit(lowest, (0, 0), special_flags=pygame.BLEND_RGB_MAX)
    clamped.blit(highest, (0, 0), special_flags=pygame.BLEND_RGB_MIN)
    close = pygame.mask.from_threshold(one, (0, 0, 0), (slack, slack, slack, 255), clamped)
    close.invert()
    return close


def unlike(ours, theirs, slack=16):
    """The share of painted pixels that differ by more than another smoothing of edges explains."""
    a, b = on_grey(ours, ours.size), on_grey(theirs, ours.size)
    strays = max(stray_pixels(a, b, slack).count(), stray_pixels(b, a, slack).count())
    return strays / pygame.mask.from_surface(theirs, 0).count()


TURNS = [prop(FLAG, 30 + 55 * n, 60, rotation=r) for n, r in enumerate((90, 180, -90, 30))]
SCENES = {
    "flipped tiles": ([grid(flipped(FLAG), flipped(DRAWN), flipped(SHEET + 3), flipped(4))], {}),
    "tall flipped tiles": ([grid([], flipped(POST)[:4], [], [], flipped(POST)[4:])], {}),
    "a sheet with margins and a clear colour": ([grid(range(SHEET, SHEET + 4))], {}),
    "tile offsets": (
        [grid([], flipped(FLAG)[:6]), things(prop(POST, 40, 180, 48, 84))],
        {"offset": (6, -9)},
    ),
    "render order": ([grid([], [POST | DIAGONAL] * 3, [POST] * 3)], {"renderorder": "left-up"}),
    "scaled objects": (
        [things(prop(FLAG, 9, 99, 80, 48), prop(POST | ACROSS, 120, 150, 20, 99))],
        {},
    ),
    "turned objects": ([things(*TURNS, prop(POST | DOWN, 99, 170, 48, 70, rotation=-65))], {}),
    "an object far larger than the map": (
        [things(prop(FLAG | ACROSS, -300, 330, 640, 640), prop(FLAG, 9, 99))],
        {},
    ),
    "objects with no size": ([things(thing(gid=POST, x=50, y=90))], {}),
    **{
        f"objects aligned {anchor}": ([things(*TURNS)], {"tileset": {"objectalignment": anchor}})
        for anchor in ("center", "topleft", "right")
    },
    **{
        f"objects in {order} order": (
            [things(prop(FLAG, 50, 70), prop(POST, 60, 60), draworder=order)],
            {},
        )
        for order in ("topdown", "index")
    },
    "hidden things": (
        [grid([FLAG], visible=0), things(prop(FLAG, 50, 70, visible=0), prop(POST, 99, 99))],
        {},
    ),
    "image layers": ([backdrop(), backdrop("sheet.png", offsetx=50, offsety=20, opacity=0.5)], {}),
    "a repeated image": ([backdrop(repeatx=1, offsetx=7, offsety=30)], {}),
    "mixed layers": (
        [things(prop(FLAG, 9, 50)), grid([DRAWN] * 2), backdrop(), things(prop(DRAWN, 9, 60))],
        {},
    ),
    "offsets, opacity and tint in groups": (
        [
            '<group offsetx="20" offsety="8" opacity="0.8" tintcolor="#ffc080">',
            grid([FLAG, SHEET], offsetx=5, tintcolor="#80ffff"),
            things(prop(POST, 90, 90), opacity=0.6),
            backdrop(offsetx=0, offsety=80, tintcolor="#c0ff40ff"),
            f'<group visible="0">{backdrop(offsetx=150)}</group></group>',
        ],
        {},
    ),
}


@needs("tmxrasterizer")
@pytest.mark.parametrize("scene", SCENES)
def test_decoration_is_drawn_as_tiled_draws_it(scene, tmp_path):
    parts, settings = SCENES[scene]
    path = decorated(tmp_path, *parts, **settings)
    crisp = ["--no-smoothing"] * (scene == "an object far larger than the map")  # it is pixel art
    theirs = as_tiled_draws(path, tmp_path, *crisp)
    assert unlike(paint_scenery(load(path), (256, 192)), theirs) < 0.005


@needs("tmxrasterizer")
def test_the_comparison_with_tiled_notices_one_wrong_flip(tmp_path):
    ours = paint_scenery(load(decorated(tmp_path, grid([FLAG] * 8))), (256, 192))
    theirs = as_tiled_draws(decorated(tmp_path, grid([FLAG] * 7 + [FLAG | DIAGONAL])), tmp_path)
    assert unlike(ours, theirs) > 0.03


@needs("tmxrasterizer")
@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_is_drawn_as_tiled_draws_it(path, tmp_path):
    """Without its shapes and text: the games draw the first, and fonts differ."""
    root = forms.read(path)
    for objects in forms.object_layers(root):
        objects[:] = [entry for entry in objects if entry.get("gid")]
    for node in root.iterfind(".//*[@source]"):
        node.set("source", str(path.parent / node.get("source")))
    plan = load_plan(path, CATALOGUE.surveys)
    theirs = as_tiled_draws(forms.write(root, tmp_path / "bare.tmx"), tmp_path)
    ours = paint_scenery(plan, (int(plan.scenery.size.x), int(plan.scenery.size.y)))
    # Qt and SDL round differently where many faint strokes of an SVG lie on each other.
    assert unlike(ours, theirs, slack=32) < 0.005


@pytest.mark.parametrize("size", [(100, 75), (333, 250), (517, 389), (1001, 333)])
def test_there_are_no_seams_between_tiles_at_any_scale(tmp_path, size):
    plan = load(write_map(tmp_path, painted("flgf gfll lgfg")))
    assert pygame.mask.from_surface(paint_scenery(plan, size), 250).count() == size[0] * size[1]


def test_svg_is_as_sharp_at_ten_times_its_size(tmp_path):
    picture = paint_scenery(load(decorated(tmp_path, grid([4]))), (2560, 1920))
    edge = [x for x in range(160) if 0 < picture.get_at((x, 160)).a < 255]
    assert picture.get_at((160, 160)) == (0x20, 0x40, 0xC0, 255)
    assert len(edge) <= 1


def test_the_background_colour_is_drawn_and_typed_shapes_are_not(tmp_path):
    shapes = things(line("ladder", (0, 0), (3, 2)), thing("lot", width=64, height=64))
    picture = paint_scenery(load(write_map(tmp_path, shapes, backgroundcolor="#102030")), (40, 30))
    assert pygame.image.tobytes(picture, "RGBA") == bytes((16, 32, 48, 255)) * 1200


def test_a_tile_may_be_part_of_an_image_and_be_fitted_to_the_grid(tmp_path):
    corner = '<tile id="9" x="16" y="0" width="16" height="8"><image source="flag.png"/></tile>'
    fitted = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}
    path = decorated(tmp_path, grid([FLAG + 9]), extra=corner, tileset=fitted)
    picture = paint_scenery(load(path), (256, 192))
    assert picture.get_bounding_rect() == (0, 8, 32, 16)
    assert picture.get_at((1, 9)) == pytest.approx(QUARTERS[1], abs=2)


@pytest.mark.parametrize("flips", FLIPS)
def test_a_fitted_tile_stays_in_the_middle_of_its_cell_however_it_is_turned(tmp_path, flips):
    strip = '<tile id="9" x="0" y="0" width="16" height="4"><image source="flag.png"/></tile>'
    fitted = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}
    path = decorated(tmp_path, grid([], [0, FLAG + 9 | flips]), extra=strip, tileset=fitted)
    drawn = paint_scenery(load(path), (256, 192)).get_bounding_rect()
    assert drawn == ((44, 32, 8, 32) if flips & DIAGONAL else (32, 44, 32, 8))


def test_an_object_may_have_an_opacity_of_its_own(tmp_path):
    faint = things(prop(FLAG, 0, 32, opacity=0.5), prop(FLAG, 40, 32), opacity=0.8)
    picture = paint_scenery(load(decorated(tmp_path, faint)), (256, 192))
    assert [picture.get_at((x, 2)).a for x in (2, 42)] == [102, 204]


def test_faint_layers_on_no_background_mix_their_colours_by_their_shares(tmp_path):
    for name, colour in (("red", (255, 0, 0, 255)), ("blue", (0, 0, 255, 255))):
        (tmp_path / f"{name}.png").write_bytes(png(9, 9, lambda x, y, colour=colour: colour))
    layers = backdrop("red.png", opacity=0.2), backdrop("blue.png", opacity=0.5)
    picture = paint_scenery(load(decorated(tmp_path, *layers)), (256, 192))
    assert tuple(picture.get_at((4, 4))) == pytest.approx((42, 0, 212, 153), abs=2)


def test_each_sheet_is_decoded_once_however_their_tiles_alternate(tmp_path, monkeypatch):
    decode, decoded = photographs.decoded, []
    monkeypatch.setattr(photographs, "decoded", lambda *a: decoded.append(a) or decode(*a))
    monkeypatch.setattr("engine.draw.scenery_bitmaps._KEPT_PIXELS", 0)
    size = 'tilewidth="8" tileheight="8"'
    second = f'<tileset firstgid="300" {size}><image source="post.png"/></tileset>'
    mixed = grid([first + n for n in range(4) for first in (SHEET, 300)])
    paint_scenery(load(decorated(tmp_path, second, mixed)), (256, 192))
    assert len(decoded) == 2


def test_an_animated_tile_moves_and_says_when(tmp_path):
    frames = '<frame tileid="0" duration="100"/><frame tileid="2" duration="300"/>'
    waving = f'<tile id="9"><image source="flag.png"/><animation>{frames}</animation></tile>'
    plan = load(decorated(tmp_path, grid([FLAG + 9 | ACROSS]), extra=waving))
    times = (0, 99, 100, 399, 400)
    painter = SceneryPainter(plan, (256, 192))
    first, second = QUARTERS[0], (0x20, 0x80, 0xD0, 255)
    assert [painter.paint(ms).get_at((29, 2)) for ms in times] == [
        first,
        first,
        second,
        second,
        first,
    ]
    assert [scenery_frame(plan, ms) for ms in times] == [0, 0, 1, 1, 0]
    hidden = load(decorated(tmp_path, grid([FLAG + 9], visible=0), extra=waving))
    assert scenery_frame(hidden, 100) is None


def test_text_is_wrapped_aligned_and_kept_in_its_box(tmp_path):
    def ink(words, rotation=0, **style):
        text = f"<text {attributes(color='#ff0000', **style)}>{words}</text>"
        label = thing("", text, x=100, y=40, width=100, height=60, rotation=rotation)
        return paint_scenery(
            load(decorated(tmp_path, things(label))), (512, 384)
        ).get_bounding_rect()

    box = pygame.Rect(200, 80, 200, 120)
    assert ink("Mill").topleft == pytest.approx(box.topleft, abs=10)
    assert ink("Mill", halign="center", valign="center").center == pytest.approx(box.center, abs=4)
    assert ink("Mill", halign="right", valign="bottom").bottomright == pytest.approx(
        box.bottomright, abs=10
    )
    assert ink("Mill", rotation=90).topright == pytest.approx(box.topleft, abs=10)
    assert ink("Mill pond and weir", wrap=1).height > 2 * ink("Mill").height
    assert ink("Mill pond", fontfamily="Vollkorn") != ink("Mill pond", fontfamily="Other")
    assert ink("Mill pond", fontfamily="Other") == ink("Mill pond")
    assert box.contains(ink("Mill pond " * 150, pixelsize=30))


@pytest.mark.parametrize("kind", ["jpg", "bmp"])
def test_other_bitmaps_are_measured_and_drawn(tmp_path, kind):
    sky = pygame.Surface((40, 24))
    sky.fill((40, 90, 200))
    pygame.image.save(sky, tmp_path / f"sky.{kind}")
    picture = paint_scenery(load(decorated(tmp_path, backdrop(f"sky.{kind}"))), (256, 192))
    assert picture.get_bounding_rect() == (0, 0, 40, 24)
    assert picture.get_at((9, 9)) == pytest.approx((40, 90, 200, 255), abs=3)


def test_an_image_that_cannot_be_decoded_is_a_blot_and_a_problem(tmp_path):
    (tmp_path / "sky.gif").write_bytes(b"GIF89a\x20\x00\x20\x00 nothing follows;")
    plan = load(decorated(tmp_path, backdrop("sky.gif")))
    assert paint_scenery(plan, (256, 192)).get_bounding_rect() == (0, 0, 32, 32)
    (problem,) = undecodable_images(plan)
    assert '"sky.gif" is not drawn: it cannot be decoded' in problem.message


def test_a_map_that_is_refused_can_still_be_shown(tmp_path):
    draft = bad_map(decorated(tmp_path, grid([FLAG]), backdrop("gone.png"))).draft
    assert paint_scenery(draft, (256, 192)).get_bounding_rect() == (0, 0, 32, 32)


@pytest.mark.parametrize("size", [(0, 0), (0, 9), (1, 1), (3, 2)])
def test_a_window_may_be_of_any_size(tmp_path, size):
    label = thing("", "<text>Mill</text>", width=50, height=20, rotation=10)
    plan = load(decorated(tmp_path, grid([FLAG, DRAWN]), things(*TURNS, label)))
    assert paint_scenery(plan, size).size == size


def test_a_tile_that_is_used_only_flipped_may_be_a_frame_of_another(tmp_path):
    frames = '<animation><frame tileid="0" duration="400"/></animation>'
    blinking = f'<tile id="3"><image source="post.png"/>{frames}</tile>'
    plan = load(decorated(tmp_path, grid([FLAG | ACROSS, FLAG + 3]), extra=blinking))
    picture = paint_scenery(plan, (256, 192))
    for x in (29, 34):
        assert tuple(picture.get_at((x, 2))) == pytest.approx(QUARTERS[0], abs=2)
