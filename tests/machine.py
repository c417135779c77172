"""Tests that need a program from outside Python."""

import os
import shutil

import pytest


def needs(*programs):
    """Skip, with the reason, where a program is missing. In CI the test runs, and so fails."""
    missing = [program for program in programs if not shutil.which(program)]
    skip = bool(missing) and not os.environ.get("CI")
    return pytest.mark.skipif(skip, reason=f"needs {' and '.join(missing)}")


def needs_fonts(*families):
    """Likewise for the computer's fonts, by pygame's names for them."""
    from pygame import font

    font.init()
    missing = [family for family in families if family not in font.get_fonts()]
    skip = bool(missing) and not os.environ.get("CI")
    return pytest.mark.skipif(skip, reason=f"needs the fonts {', '.join(missing)}")
