"""The colour of each of a game's types, in the workshop and in the Tiled project of a copy."""

from itertools import cycle

from engine.boards.vocabulary import Kind, Vocabulary

PLAIN = "#c9d4e8"  # the usual space, which is only outlined
LESSER_LINK = "#ffd9a8"  # a second type of link, which is drawn lightly

_PALETTES = {
    Kind.SPACE: (
        PLAIN,
        "#4be3c1",
        "#ff8ac2",
        "#8fa8ff",
        "#d7f05a",
        "#ffa45c",
        "#c08cff",
        "#6fe0ff",
    ),
    Kind.TRACK: ("#7dffa0", "#fff08a", "#ffb3a0", "#c3b1ff"),
    Kind.LINK: ("#4fd8ff", LESSER_LINK),
    Kind.ZONE: ("#ffc247", "#b8a2ff"),
    Kind.MARKER: ("#f59bff", "#ffffff", "#ffe066", "#8ff5e3"),
}
TRACK_COLOURS = _PALETTES[Kind.TRACK]
_NAMED = {"red": "#ff7a7a", "green": "#6fe08a", "blue": "#6fb0ff", "yellow": "#ffe066"}


def type_colours(words: Vocabulary) -> dict[str, str]:
    """A type that is named after a colour has that colour."""
    palettes = {kind: cycle(colours) for kind, colours in _PALETTES.items()}
    return {word.type: _NAMED.get(word.type) or next(palettes[word.kind]) for word in words}
