"""Writing systems: where a text may be cut, the script of each piece, and which way it runs."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

EMOJI = "emoji"
# These draw nothing, but change their neighbours: joiners, variation selectors and flags' tags.
INVISIBLE = dict.fromkeys([0x200C, 0x200D, *range(0xFE00, 0xFE10), *range(0xE0020, 0xE0080)])
PICTOGRAPHS = range(0x1F000, 0x1FB00)

_JOINER = "\u200d"
_AS_TEXT, _AS_EMOJI, _KEYCAP = "\ufe0e", "\ufe0f", "\u20e3"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SYMBOLS = range(0x2300, 0x2C00)
_LONGEST_CLUSTER = 32
# Scripts whose letters join or change places, by the first word of their letters' Unicode names.
_SHAPED = (
    "ARABIC:Arab HEBREW:Hebr SYRIAC:Syrc THAANA:Thaa NKO:Nkoo ADLAM:Adlm MANDAIC:Mand "
    "DEVANAGARI:Deva BENGALI:Beng GURMUKHI:Guru GUJARATI:Gujr ORIYA:Orya TAMIL:Taml TELUGU:Telu "
    "KANNADA:Knda MALAYALAM:Mlym SINHALA:Sinh THAI:Thai LAO:Laoo TIBETAN:Tibt MYANMAR:Mymr "
    "KHMER:Khmr MONGOLIAN:Mong JAVANESE:Java BALINESE:Bali SUNDANESE:Sund CHAKMA:Cakm CHAM:Cham"
)
_TAGS = dict(pair.split(":") for pair in _SHAPED.split())
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N"}  # left, right or number
_NUMBER_SIGNS = {"ET": "%", "CS": ",", "ES": ","}
_NUMBER = "%*N+(?:,N+)*%*"
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def clusters(text: str) -> list[str]:
    """What a reader takes for one character: a letter with its marks, or an emoji of many parts."""
    found: list[str] = []
    for letter in text:
        if found and len(found[-1]) < _LONGEST_CLUSTER and _continues(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


@lru_cache(maxsize=4096)
def script_of(cluster: str) -> str:
    """EMOJI, the tag of a script that needs shaping, or nothing."""
    first = ord(cluster[0])
    pictured = first in PICTOGRAPHS or (first in _SYMBOLS and is_wide(cluster))
    asked = _AS_EMOJI in cluster or _KEYCAP in cluster or ord(cluster[-1]) in _SKIN_TONES
    if asked or (pictured and _AS_TEXT not in cluster):
        return EMOJI
    return _TAGS.get(unicodedata.name(cluster[0], "").partition(" ")[0], "")


def is_wide(cluster: str) -> bool:
    """As in Chinese and Japanese, where a line may break after any character."""
    return unicodedata.east_asian_width(cluster[0]) in "WF"


def starts_at_the_right(text: str) -> bool:
    return next((kind for c in text if (kind := _kind(c)) in "LR"), "L") == "R"


def levels(pieces: list[str], leftward: bool | None) -> list[int]:
    """For each cluster its level in Unicode's bidirectional algorithm: odd ones run leftward.

    With no direction given, a line runs leftward only if all its words do. So an English sentence
    that begins with an Arabic name keeps its order.
    """
    kinds = "".join(_kind(piece[0]) for piece in pieces)
    if "R" not in kinds and not leftward:
        return [0] * len(pieces)
    base = "R" if ("L" not in kinds if leftward is None else leftward) else "L"
    marked, strong = [], base
    for kind in re.sub(_NUMBER, lambda number: "N" * len(number[0]), kinds):
        strong = kind if kind in "LR" else strong
        marked.append("L" if kind + strong == "NL" else kind if kind in "LRN" else " ")
    sides = [kind.replace("N", "R") for kind in marked]
    _pair_brackets(pieces, sides, base)
    around = f"{base}{''.join(sides)}{base}"
    settled = re.sub(r"(?<=([LR])) +(?=\1)", lambda gap: gap[1] * len(gap[0]), around)[1:-1]
    level = {"R": 1, "L": 2 * (base == "R")}
    return [
        2 if kind == "N" else level.get(side, level[base])
        for kind, side in zip(marked, settled, strict=True)
    ]


def from_left_to_right(levels: list[int]) -> list[int]:
    """The order in which things of these levels stand on the line, as their indices."""
    order = list(range(len(levels)))
    for least in (2, 1):
        groups = groupby(order, key=[level >= least for level in levels].__getitem__)
        order = [index for deep, group in groups for index in [*group][:: -1 if deep else 1]]
    return order


def _continues(cluster: str, letter: str) -> bool:
    if unicodedata.category(letter)[0] == "M" or ord(letter) in INVISIBLE:
        return True
    if ord(letter) in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(cluster) in _FLAG_LETTERS
    return ord(letter) in _SKIN_TONES or (cluster[-1] == _JOINER and script_of(cluster) == EMOJI)


def _kind(letter: str) -> str:
    if ord(letter) in PICTOGRAPHS:
        return " "
    name = unicodedata.bidirectional(letter)
    return _KINDS.get(name) or _NUMBER_SIGNS.get(name, " ")


def _pair_brackets(pieces: list[str], sides: list[str], base: str) -> None:
    """Both of a pair run the same way, or one of them would face outward."""
    opened: list[int] = []
    for end, piece in enumerate(pieces):
        if piece in _BRACKETS.values():
            opened.append(end)
        elif opened and _BRACKETS.get(piece) == pieces[opened[-1]]:
            start = opened.pop()
            if inside := set(sides[start:end]) - {" "}:
                before = next((side for side in reversed(sides[:start]) if side != " "), base)
                sides[start] = sides[end] = base if base in inside else before
