from itertools import product

import pytest

from engine.draw.ink import INKS
from engine.rules.setup import COLOURS
from engine.ui import theme

ON_DARK = [theme.CREAM, theme.MUTED, theme.GOLD, theme.ALARM, *(ink.light for ink in INKS.values())]
PAIRS = [
    *product(ON_DARK, (theme.NIGHT, theme.PANEL, theme.RAISED)),
    *product((theme.PAPER_TEXT, theme.PAPER_MUTED), (theme.PAPER,)),
    (theme.NIGHT, theme.GOLD),
]


def luminance(colour):
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return sum(weight * s for weight, s in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(("text", "ground"), PAIRS)
def test_text_has_a_contrast_of_four_and_a_half(text, ground):
    dark, light = sorted(map(luminance, (text, ground)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_every_colour_has_a_shape_of_its_own():
    assert len({INKS[colour].emblem for colour in COLOURS}) == len(COLOURS)
