"""Where the files that ship with Parlour are, in a checkout and when installed alike."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MAPS = ROOT / "maps"
ART = ROOT / "assets" / "art"
FONTS = ROOT / "assets" / "fonts"
SOUNDS = ROOT / "assets" / "sounds"
