"""Where the files that ship with Parlour are, in a checkout, installed or in the app."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MAPS = ROOT / "maps"
ART = ROOT / "assets" / "art"
FONTS = ROOT / "assets" / "fonts"
SOUNDS = ROOT / "assets" / "sounds"

# The app's program that has a console. Windows would take parlour.exe for Parlour.exe.
APP_COMMAND = "parlour-cli.exe" if sys.platform == "win32" else "parlour"
