"""The sizes of paper. Every length in this package is in millimetres, from the top left."""

from engine.geometry import Box

PAPERS = {"a4": Box(0, 0, 210, 297), "letter": Box(0, 0, 215.9, 279.4)}
MARGIN = 10  # which a home printer may leave bare


def paper_name(paper: str) -> str:
    return paper.capitalize()
