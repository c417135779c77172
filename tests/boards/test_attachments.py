"""The words, the cover and the cards that a map's own properties bring."""

import pytest
from msgspec.structs import replace

from engine.boards.bundle import write_bundle
from engine.boards.carrying import carried
from engine.boards.loading import dependencies
from engine.boards.problems import BadMap
from engine.rules.help_page import help_page
from engine.ui.document import ITEM, PICTURE, blocks_of
from engine.wording import unescaped
from tests.games.race.maps import load, strip
from tests.matches import CATALOGUE, setup_for

COVER = b'<svg width="48" height="30"><rect width="9" height="9"/></svg>'
DRAWS = {3: {"card": True}}


def on_disk(folder, cards="cards.csv", **own):
    bundle = strip(9, DRAWS, cards="text\nHello", **own)
    tmx = bundle.files[bundle.main].replace(b"cards.csv", cards.encode())
    files = bundle.files | {bundle.main: tmx, "art/box.svg": COVER}
    return write_bundle(replace(bundle, files=files), folder / "map")


@pytest.mark.parametrize("cover", ["art/box.svg", "art\\box.svg", "../map/art/box.svg", "whole"])
def test_the_cover_and_the_cards_travel_with_the_map(tmp_path, cover):
    cover = str(tmp_path / "map" / "art" / "box.svg") if cover == "whole" else cover
    plan = load(on_disk(tmp_path, cover=cover))
    for copy in (plan, load(plan.bundle), load(carried(plan))):
        assert (copy.board.cover.width, copy.board.cards.text) == (48, "text\nHello")
        assert b"rect" in copy.bundle.files[copy.board.cover.file]
    assert not any(tmp_path.name.encode() in data for data in carried(plan).files.values())


def test_neither_may_lie_outside_the_maps_folder(tmp_path):
    (tmp_path / "other.csv").write_text("text\nElsewhere")
    (tmp_path / "other.svg").write_bytes(COVER)
    with pytest.raises(BadMap) as raised:
        load(on_disk(tmp_path, cards="../other.csv", cover="../other.svg"))
    assert [
        (p.severity, "outside the map's folder" in p.message) for p in raised.value.problems
    ] == [
        ("warning", True),
        ("error", True),
    ]
    assert [*raised.value.draft.bundle.files] == ["strip.tmx"]


def test_a_map_plays_without_a_cover_that_is_missing_and_the_workshop_watches_for_it(tmp_path):
    path = on_disk(tmp_path, cover="gone.png")
    plan = load(path)
    assert plan.board.cover is None
    assert ["no such file" in warning.message for warning in plan.warnings] == [True]
    assert {each.name for each in dependencies(path)} == {"strip.tmx", "gone.png", "cards.csv"}


def test_a_designers_words_are_never_markup():
    lines = ["# One", "![a](../b)", "- **two**", "3. `four` <span> &#35;"]
    setup = setup_for("race", board=strip(9, title="#1", story="\n".join(lines)))
    page = help_page(CATALOGUE["race"], setup.options, setup.plan.board)
    _, *story = [*blocks_of(page)][: 1 + len(lines)]
    assert [*map(unescaped, story)] == lines
    assert not any(b[0] == "#" or "**" in b or ITEM.match(b) or PICTURE.search(b) for b in story)
