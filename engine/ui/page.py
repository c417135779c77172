"""The page on which every screen is laid out."""

from engine.geometry import Box
from engine.ui.widgets import Ui

PAGE = Box(0, 0, 1280, 720)
"""The design units that every window shows. One of another shape shows more around them."""


def page_of(ui: Ui) -> Ui:
    """The 1280 by 720 in the middle of the window."""
    return ui.within(Box.around(ui.canvas.box.centre, PAGE.w, PAGE.h))
