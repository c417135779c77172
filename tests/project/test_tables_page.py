"""The example on the page about tables runs."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "tables.md"


def test_the_testing_example_saves_a_picture(tmp_path, monkeypatch):
    testing = PAGE.read_text(encoding="utf-8").partition("## Testing")[2]
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", testing, re.DOTALL)[1], {})
    assert (tmp_path / "picture.png").exists()
