"""A guide to adding a game, followed to the letter in a copy of the project."""

import re
import shutil
import subprocess
import sys

from engine.paths import ROOT

FILE = re.compile(r"^`([\w/.]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
CATALOGUE_LIST = "_PACKAGES = ("


def follow(page, project):
    """Copy the project to this folder, create the page's files there, and list its game."""
    shutil.copytree(ROOT, project, ignore=shutil.ignore_patterns(".*", "docs", "recorded"))
    files = dict(FILE.findall(page.read_text(encoding="utf-8")))
    assert not any(name.startswith("engine") for name in files)
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    catalogue = project / "games" / "__init__.py"
    text = catalogue.read_text(encoding="utf-8")
    assert CATALOGUE_LIST in text
    catalogue.write_text(text.replace(CATALOGUE_LIST, f'{CATALOGUE_LIST}"pig",'), encoding="utf-8")


def passes(project, *arguments):
    """Run pytest in the copy. Returns how many tests passed, and fails if any did not."""
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return int(re.search(r"(\d+) passed", done.stdout)[1])
