"""SVG is drawn rightly as its editors save it, from the map and from a save."""

import gzip
import io
from base64 import b64encode
from random import Random

import pygame
import pytest
from PIL import Image

from engine.boards.carrying import carried
from engine.boards.loading import dependencies
from engine.boards.svg.tidying import tidy_svg
from engine.draw.map_check import examine
from engine.draw.scenery import paint_scenery
from tests.boards.sketches import SHIPPED, SURVEYS, layer, load, png, write_map
from tests.draw.test_scenery import RULES, backdrop, unlike
from tests.matches import CATALOGUE

RED, BLUE, PURPLE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (128, 0, 127, 255), (0, 0, 0, 0)
XMLNS = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
LEFT = '<rect width="64" height="96" {}/>'
ALL = '<rect width="128" height="96" {}/>'
RED_PNG = png(4, 4, lambda x, y: RED)


def svg(inside, root='width="128" height="96"'):
    return f"<svg {XMLNS} {root}>{inside}</svg>"


def picture(link):
    return f'<image xlink:href="{link}" width="64" height="96" preserveAspectRatio="none"/>'


def embedded(data, kind="png"):
    return picture(f"data:image/{kind};base64,{b64encode(data).decode()}")


def saved_as(kind, mode="RGB"):
    Image.new("RGB", (8, 8), "red").convert(mode).save(written := io.BytesIO(), kind)
    return written.getvalue()


def showing(folder, drawing, name="sky.svg"):
    path = write_map(folder, backdrop(name), RULES)
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(drawing.encode() if isinstance(drawing, str) else drawing)
    return path


def halves(plan):
    drawn = paint_scenery(plan, (256, 192))
    return [channel for x in (64, 192) for channel in drawn.get_at((x, 96))]


RED_LEFT = LEFT.format('fill="red"')
ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY st0 "fill:#FF0000;">]>
<svg {XMLNS} xmlns:i="&ns_ai;" x="9px" y="0px" viewBox="0 0 128 96" id="Ébauche"><switch>
<foreignObject requiredExtensions="&ns_ai;"><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self">{LEFT.format('style="&st0;"')}</g></switch><i:pgf id="pgf">eJz</i:pgf></svg>
"""
DECLARED = '<?xml version="1.0" encoding="{}"?>' + svg(f"<title>地図</title>{RED_LEFT}")

ON_THE_LEFT = {
    "a colour's name": svg(LEFT.format('fill="Red"')),
    "hsl": svg(LEFT.format('fill="hsl(0,100%,50%)"')),
    "the current colour": svg(f'<g color="#f00">{LEFT.format("""fill="currentColor" """)}</g>'),
    "a wide-gamut colour": svg(LEFT.format('style="fill:#f00;fill:color(display-p3 1 0 0)"')),
    "a printer's colour": svg(LEFT.format('style="fill:#ff0000 icc-color(press, 0, 1, 1, 0)"')),
    "selectors": svg(
        "<style><![CDATA[@import url(a.css); @font-face{src:url(a.ttf)} rect{fill:blue}"
        "#art > .a.b{fill:red}]]></style>"
        f'<g id="art">{LEFT.format("""class="b a" """)}</g>'
    ),
    "a rule that shows a hidden shape": svg(
        "<style>#a{display:inline}</style>" + LEFT.format('id="a" fill="red" display="none"')
    ),
    "a clip": svg(
        f'<clipPath id="c">{LEFT.format("""opacity="0" """)}</clipPath>'
        + ALL.format('fill="red" clip-path="url(#c)"')
    ),
    "a mask": svg(
        ALL.format('fill="red" style="mask:url(\'#m\')"')
        + f'<defs><mask id="m">{LEFT.format("""fill="white" """)}</mask></defs>'
    ),
    "a filter": svg(
        '<filter id="f"><feFlood flood-color="red"/><feComposite in2="SourceAlpha" operator="in"/>'
        "</filter>" + LEFT.format('filter="url(#f)"')
    ),
    "a pattern": svg(
        '<pattern id="p" width="128" height="96" patternUnits="userSpaceOnUse">'
        f"{RED_LEFT}</pattern>" + ALL.format('fill="url(#p)"')
    ),
    "a copy from a hidden layer": svg(
        f'<g display="none">{LEFT.format("""id="a" """)}</g><use xlink:href="#a" fill="red"/>'
    ),
    "a symbol": svg(f'<symbol id="s">{RED_LEFT}</symbol><use href="#s"/>'),
    "a borrowed gradient": svg(
        '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="red"/>'
        '</linearGradient><radialGradient id="b" xlink:href="#a"/>' + LEFT.format('fill="url(#b)"')
    ),
    "percentages": svg('<rect width="50%" height="100%" fill="red"/>'),
    "millimetres": svg(
        '<rect x="5" y="5" width="2" height="3" fill="red"/>',
        'width="36.2mm" height="27.1mm" viewBox="5 5 4 3"',
    ),
    "text in a missing font": svg(
        '<text x="-12" y="190" font-size="300" font-family="No Such" font-weight="bold">'
        '<tspan fill="red">l</tspan></text>'
    ),
    "an embedded PNG": svg(embedded(RED_PNG)),
    "an embedded CMYK JPEG": svg(embedded(saved_as("JPEG", "CMYK"), "jpeg")),
    "an embedded BMP": svg(embedded(saved_as("BMP"), "bmp")),
    "an embedded SVG": svg(embedded(svg(ALL.format('fill="red"')).encode(), "svg+xml")),
    "Illustrator's entities": ILLUSTRATOR.encode("latin-1"),
    "prefixes": '<s:svg xmlns:s="http://www.w3.org/2000/svg" width="128" height="96">'
    '<s:rect width="64" height="96" fill="red"/></s:svg>',
    "svgz": gzip.compress(svg(RED_LEFT).encode(), mtime=0),
    **{name: DECLARED.format(name).encode(name) for name in ("UTF-16", "UTF-16BE", "Shift_JIS")},
}


@pytest.mark.parametrize("case", ON_THE_LEFT)
def test_an_svg_is_drawn_from_the_map_and_from_a_save(case, tmp_path):
    reading = examine(showing(tmp_path, ON_THE_LEFT[case]), SURVEYS)
    assert reading.problems == ()
    saved = load(carried(reading.plan))
    assert halves(reading.plan) == halves(saved) == pytest.approx([*RED, *CLEAR], abs=3)
    assert carried(saved) == saved.bundle


FADED = {
    "a group": '<g opacity="0.5">' + LEFT.format('fill="#ff0000"') * 2 + "</g>",
    "a gradient": '<radialGradient id="a" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="9">'
    + '<stop stop-color="#ff0000"/>' * 2
    + "</radialGradient>"
    + LEFT.format('fill="url(#a)" fill-opacity="0.5"'),
}


@pytest.mark.parametrize("case", FADED)
def test_what_is_half_opaque_shows_half_of_what_is_behind(case, tmp_path):
    drawing = svg(ALL.format('fill="#0000ff"') + FADED[case])
    assert halves(load(showing(tmp_path, drawing))) == pytest.approx([*PURPLE, *BLUE], abs=2)


def test_tiles_are_cut_from_a_sheet_that_resvg_draws(tmp_path):
    path = write_map(tmp_path, layer([[2, 1]]))
    sheet = '<rect width="25%" height="32" fill="red"/><rect x="25%" width="32" height="32"/>'
    path.with_name("land.svg").write_text(svg(sheet, 'width="128" height="32" fill="blue"'))
    for size in ((400, 300), (333, 400)):
        drawn = paint_scenery(load(path), size)
        assert tuple(drawn.get_at((1, 9))) == pytest.approx(BLUE, abs=3)
        assert tuple(drawn.get_at((size[0] // 2 - 3, 9))) == pytest.approx(RED, abs=3)


@pytest.mark.parametrize("link", ["../my%20photo.png", "..\\my photo.png", "absolute", "url"])
def test_a_linked_picture_in_the_maps_folder_is_drawn_watched_and_saved(link, tmp_path):
    photo = tmp_path / "my photo.png"
    photo.write_bytes(RED_PNG)
    link = {"absolute": str(photo), "url": photo.as_uri()}.get(link, link)
    path = showing(tmp_path, svg(picture(link)), "art/sky.svg")
    plan = load(path)
    assert photo in dependencies(path)
    photo.unlink()
    for found in (plan, load(plan.bundle), load(carried(plan))):
        assert not found.warnings and halves(found) == [*RED, *CLEAR]


REACHES = {
    "up": lambda secret: picture("../secret.png"),
    "absolute": lambda secret: picture(secret),
    "url": lambda secret: picture(secret.as_uri()),
    "symbolic link": lambda secret: picture("link.png"),
    "filter": lambda secret: (
        f'<filter id="f"><feImage href="{secret}"/></filter>' + ALL.format('filter="url(#f)"')
    ),
    "inner picture": lambda secret: embedded(svg(picture(secret)).encode(), "svg+xml"),
}


@pytest.mark.parametrize("way", REACHES)
def test_an_svg_reaches_no_file_outside_the_maps_folder(way, tmp_path):
    (secret := tmp_path / "secret.png").write_bytes(RED_PNG)
    path = showing(tmp_path / "map", svg(REACHES[way](secret)))
    if way == "symbolic link":
        path.with_name("link.png").symlink_to(secret)
    plan = load(path)
    assert RED_PNG not in plan.bundle.files.values()
    assert halves(plan) == halves(load(plan.bundle)) == [*CLEAR, *CLEAR]
    assert b"secret" not in b"".join(carried(plan).files.values())
    if way != "inner picture":
        assert "outside the map's folder" in plan.warnings[0].message


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("<flowRoot><flowPara>Mill</flowPara></flowRoot>", "flowed text"),
        ('<meshgradient id="m"/>' + LEFT.format('fill="url(#m)"'), "mesh gradient"),
        (embedded(png(9_000, 9_000, rows=b"")), "damaged or too large"),
    ],
    ids=range(3),
)
def test_what_is_not_drawn_is_warned_of(part, words, tmp_path):
    (problem,) = examine(showing(tmp_path, svg(part)), SURVEYS).problems
    assert problem.severity == "warning" and words in problem.message


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_board_needs_only_pygame(path):
    plan = examine(path, CATALOGUE.surveys).plan
    files = plan.bundle.files
    assert [i.file for i in plan.scenery.images if not tidy_svg(i, files).in_subset] == []


def plain_shape(random):
    def some(count, least=5, most=90):
        return [round(random.uniform(least, most), 1) for _ in range(count)]

    outline = random.choice(
        [
            'rect x="{}" y="{}" width="{}" height="{}" rx="4"'.format(*some(4)),
            'ellipse cx="{}" cy="{}" rx="{}" ry="{}"'.format(*some(2), *some(2, 9, 30)),
            'polygon points="{},{} {},{} {},{}"'.format(*some(6)),
            'path d="M{} {}Q{} {} {} {}T{} {}Z"'.format(*some(8)),
            'path d="M{} {}a30 20 10 1 0 {} {}"'.format(*some(2), *some(2, 5, 20)),
        ]
    )
    fill = random.choice(["url(#a)", "url(#b)", f"#{random.randrange(2**24):06x}"])
    pen = random.choice(["", 'stroke="#102030" stroke-width="3" stroke-linejoin="round"'])
    faded = 'opacity="0.8"' * (not pen)
    turn = "rotate({} 64 48) scale({})".format(*some(1), *some(1, 0.6, 1.2))
    return f'<g transform="{turn}" {pen}><{outline} fill="{fill}" {faded}/></g>'


@pytest.mark.parametrize("seed", range(6))
def test_within_its_subset_pygame_draws_what_resvg_does(seed, tmp_path):
    stops = '<stop offset="0" stop-color="#ff8000"/><stop offset="1" stop-color="#0080ff"/>'
    units, random = 'gradientUnits="userSpaceOnUse"', Random(seed)
    inside = (
        f'<linearGradient id="a" {units} x1="9" y1="9" x2="90" y2="50">{stops}</linearGradient>'
        f'<radialGradient id="b" {units} cx="50" cy="50" r="60">{stops}</radialGradient>'
    ) + "".join(plain_shape(random) for _ in range(6))
    pictures: dict[bool, pygame.Surface] = {}
    for more in ("", '<g color="red"/>'):
        plan = load(showing(tmp_path, svg(inside + more)))
        by_pygame = tidy_svg(plan.scenery.images[0], plan.bundle.files).in_subset
        pictures[by_pygame] = paint_scenery(plan, (256, 192))
    assert unlike(pictures[True], pictures[False]) < 0.005
