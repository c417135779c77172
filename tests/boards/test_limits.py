"""A map past a limit is refused by name. tests/benchmarks/maps.py measures how cheaply."""

import os

import pytest

from engine.boards import limits
from engine.paths import ROOT
from tests.boards.oversized import OVERSIZED, crowded
from tests.boards.sketches import errors, layer, load, painted, write_map

THOROUGH = bool(os.environ.get("PARLOUR_THOROUGH"))
CASES = [case for case in OVERSIZED if THOROUGH or "crowded" not in case or "zones" in case]


@pytest.mark.parametrize("case", CASES)
def test_a_map_past_a_limit_is_refused_with_that_limit(case, tmp_path):
    make, words = OVERSIZED[case]
    assert any(words in error for error in errors(make(tmp_path)))


def test_a_map_at_the_limits_of_size_spaces_and_nesting_is_read(tmp_path):
    fields = layer([[1] * 100] * (limits.SPACES // 100))
    nested = "<group>" * limits.NESTING + painted("g") + "</group>" * limits.NESTING
    plan = load(write_map(tmp_path, fields, nested, size=(limits.SIDE, limits.SIDE)))
    assert len(plan.board.spaces) == limits.SPACES


def test_a_map_near_every_limit_at_once_is_read(tmp_path):
    assert len(load(crowded(tmp_path)).board.tracks) == limits.POINTS // 100 - 5


def test_the_manual_states_every_limit():
    section = (ROOT / "docs" / "maps.md").read_text(encoding="utf-8").split("## Limits")[1]
    for name, limit in vars(limits).items():
        if name.isupper() and isinstance(limit, int) and name != "MEGABYTE":
            stated = f"{limit / limits.MEGABYTE:g} MB" if "BYTES" in name else f"{limit:,}"
            assert f" {stated} " in section, name
