"""Only engine/input knows pygame's keys and events."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
INPUT = re.compile(
    r"\b(K_\w+|KSCAN_\w+|KMOD_\w+|KEYDOWN|KEYUP|MOUSE(BUTTON|MOTION|WHEEL)\w*|TEXTINPUT"
    r"|BUTTON_(LEFT|MIDDLE|RIGHT)|pygame\.(key|mouse|event)\.\w+)\b"
)


def test_no_source_outside_the_input_package_and_the_window_names_a_key_or_an_event():
    sources = [path for top in ("engine", "games") for path in (ROOT / top).rglob("*.py")]
    naming = {
        path.relative_to(ROOT).as_posix()
        for path in sources
        if INPUT.search(path.read_text(encoding="utf-8"))
    }
    outside = {name for name in naming if not name.startswith("engine/input/")}
    assert outside == {"engine/shell/window.py"}
