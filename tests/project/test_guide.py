"""docs/adding-a-game.md, followed to the letter in a copy of the project."""

import re
import shutil
import subprocess
import sys

from engine.paths import ROOT

FILE = re.compile(r"^`([\w/.]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_example_game_passes_the_conformance_suite_with_no_change_in_the_engine(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT, project, ignore=shutil.ignore_patterns(".*", "docs"))
    files = dict(FILE.findall((ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")))
    assert not any(name.startswith("engine") for name in files)
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    catalogue = project / "games" / "__init__.py"
    catalogue.write_text(catalogue.read_text().replace("_PACKAGES = (", '_PACKAGES = ("pig",'))

    command = [sys.executable, "-m", "pytest", "-q", "tests/conformance", "-k", "pig"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) >= 20
