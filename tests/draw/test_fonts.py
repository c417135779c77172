from collections import Counter

import pytest
from pygame import freetype

from engine.draw import fonts
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.sprites import Sprites
from engine.geometry import Box, Point


@pytest.mark.parametrize("piece", ["W", "word ", "\n", "e\u0301", "\u0301", "a語", "مريم "])
def test_a_text_of_any_length_costs_no_more_than_a_page(piece, monkeypatch):
    runs, measured = fonts.runs, 0

    def counted(text, *more):
        nonlocal measured
        measured += len(text) + 1
        assert measured < 400_000
        return runs(text, *more)

    monkeypatch.setattr(fonts, "runs", counted)
    canvas, text = Canvas(Sprites(), (1280, 720), 1), piece * 1_000_000
    assert canvas.text(text, Point(0, 20), 17, "#ffffff", room=200) <= 200
    assert canvas.text(text, Point(0, 20), 17, "#ffffff") == canvas.measure(text, 17)
    assert canvas.paragraph(text, Box(0, 0, 200, 100), 17, "#ffffff") <= 101


def test_a_word_that_is_wider_than_the_room_fills_each_line_and_loses_no_letter():
    word = "Wil" * 100
    lines = fonts.wrap(f"a {word} b", Face.REGULAR, 17, 150)
    assert "".join(lines).replace(" ", "") == f"a{word}b"
    widths = [fonts.fit_line(line, Face.REGULAR, 17).width for line in lines]
    assert all(130 < width <= 150 for width in widths[1:-2])


def test_fonts_are_not_opened_again_for_each_letter_that_they_lack(monkeypatch):
    font, opened = freetype.Font, []
    monkeypatch.setattr(
        freetype, "Font", lambda path, size: opened.append(path) or font(path, size)
    )
    fonts.wrap("".join(map(chr, range(0x12000, 0x12100))), Face.REGULAR, 17, 200)
    assert max(Counter(opened).values()) < 10
