"""The workshop's tools change a designer's own file, and nothing else in it."""

import codecs
import json
import os
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.boards.bundle import write_bundle
from engine.errors import BadFile
from engine.workshop.revising.map_file import revise, undo
from games.rail_routes.rules.insight import insight
from tests.boards import forms
from tests.games.rail_routes.positions import GAME, city, line, sketch, surveyed
from tests.machine import needs
from tests.matches import CATALOGUE
from tests.workshop.boards import edit

COLOUR, TICKETS = 0, 1
A, B, C, D = (56, 56), (168, 56), (168, 224), (56, 224)
TOWN = sketch(
    *(city(name, *at) for name, at in zip(("Äsh", "B>ch", "東京", "D"), (A, B, C, D), strict=True)),
    line("route", A, B),
    line("route", B, C, colour="grey", length=6),
    line("route", C, D, double="grey"),
    line("route", D, A),
    line("route", D, (10, 140), A),
)


def as_json(change):
    def form(path):
        path = forms.exported(path, "json", ".tmj")
        path.write_text(json.dumps(change(json.loads(path.read_bytes()))))
        return path

    return form


def keyed(tree):
    for node in tree["layers"][0]["objects"]:
        node["properties"] = {p["name"]: p["value"] for p in node.get("properties", ())}
    return tree


def respelt(old, new):
    return forms.respelt(lambda data: data.replace(old, new))


FORMS = {
    "one line": lambda path: path,
    "crlf": respelt(b"><", b">\r\n <"),
    "comments": respelt(b"<object ", b'<!-- <object id="5"> --><?note <b> ?><object '),
    "single quotes": respelt(b'"', b"'"),
    "no properties": respelt(b"<properties></properties>", b""),
    "empty properties": respelt(b"<properties></properties>", b"<properties/>"),
    "utf-16": forms.respelt(lambda data: codecs.BOM_UTF16_BE + data.decode().encode("utf-16-be")),
    "latin-1": forms.respelt(
        lambda data: (
            b'<?xml version="1.0" encoding="ISO-8859-1"?>'
            + data.decode().encode("latin-1", "xmlcharrefreplace")
        )
    ),
    **{n: forms.SAME_PICTURE[n] for n in ("templates", "groups with offsets", "other case")},
    "byte-order mark": forms.SAME_PICTURE["byte-order mark"],
    "infinite, left of the origin": forms.respelt(
        lambda data: data.replace(b"<map ", b'<map infinite="1" ').replace(
            b'name="Railway"', b'name="Railway" offsetx="-700"'
        )
    ),
}
BY_TILED = {
    "tmx": forms.BY_TILED["tmx"],
    "tmj": lambda path: forms.exported(path, "json", ".tmj"),
    "tmj on one line": as_json(lambda tree: tree),
    "tmj before 1.2": as_json(keyed),
}


@pytest.fixture
def path(tmp_path):
    return write_bundle(TOWN, tmp_path / "town")


def use(tool, path, change=lambda revision: revision):
    plan = surveyed(path)
    revision = change(insight(plan.board, plan.layout).tools[tool].revise())
    return revise(path, plan.board, CATALOGUE.surveys[GAME], revision)


def only_added_to(before, after):
    rest = iter(after)
    return all(byte in rest for byte in before)


@pytest.mark.parametrize(
    "form", [*FORMS, *(pytest.param(name, marks=needs("tiled")) for name in BY_TILED)]
)
def test_a_map_in_any_form_takes_colours_and_tickets_and_gives_them_back(form, path):
    path = (FORMS | BY_TILED)[form](path)
    first, files = path.read_bytes(), sorted(path.parent.rglob("*"))
    colouring = use(COLOUR, path)
    coloured = surveyed(path)
    assert len({route.colour for route in coloured.layout.routes}) > 3
    writing = use(TICKETS, path)
    written = surveyed(path)
    assert written.fingerprint == coloured.fingerprint
    assert len(written.board.links_of("ticket")) == len(coloured.layout.tickets) == 6
    assert only_added_to(
        re.sub(rb'(next\w+id"?[=:]\s*"?)\d+', rb"\1", writing.before), writing.after
    )
    undo(path, writing)
    undo(path, colouring)
    assert (path.read_bytes(), sorted(path.parent.rglob("*"))) == (first, files)


def test_colouring_changes_only_the_properties_of_routes(path):
    def without_them(data):
        return re.sub(rb'<property name="(colour|double|length)"[^>]*>', b"", data)

    before, after = use(COLOUR, path)
    assert without_them(after) == without_them(before)
    assert b'propertytype="route colour"' in after


def test_new_objects_take_ids_that_tiled_will_not_give_again(path):
    edit(path, "<map ", '<map nextlayerid="1" nextobjectid="40" ')
    text = use(TICKETS, path).after.decode()
    assert re.findall(r'id="(\d+)" type="ticket"', text) == [str(n) for n in range(40, 46)]
    assert 'nextlayerid="3" nextobjectid="46"' in text


def test_a_change_that_would_play_otherwise_is_not_made(path):
    with pytest.raises(BadFile, match="would not play as meant"):
        use(TICKETS, path, lambda revision: replace(revision, links=revision.links[1:]))
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (TOWN.files["town.tmx"], [path])


def test_a_route_without_an_id_of_its_own_is_not_guessed_at(path):
    with pytest.raises(BadFile, match="object 6 has no id of its own"):
        use(COLOUR, edit(path, 'id="5"', 'id="6"'))


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_fault_of_the_disk_loses_nothing(step, path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(step, full)
    with pytest.raises(BadFile, match="No space left"):
        use(TICKETS, path)
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (TOWN.files["town.tmx"], [path])


def test_undo_never_takes_a_later_save_with_it(path):
    rewrite = use(TICKETS, path)
    edit(path, 'name="D"', 'name="Damson"')
    with pytest.raises(BadFile, match="saved again"):
        undo(path, rewrite)
    assert b"Damson" in path.read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_a_link_stays_a_link_and_a_private_file_private(path):
    path.chmod(0o600)
    (link := Path(path.parent, "link.tmx")).symlink_to(path)
    assert use(TICKETS, link).after == path.read_bytes()
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
