"""The opaque screen that names who takes the seat next."""

from engine.draw.fonts import Face
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.table.presenter import Presenter
from engine.table.sidebar import draw_history
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Action, Ui


def draw_curtain(ui: Ui, presenter: Presenter, seat: int, lift: Action, menu: Action) -> None:
    """The presenter has the public view here, so its history can tell what the person missed."""
    ui.canvas.backdrop("parlour/curtain")
    ui = page_of(ui)
    canvas, name, ink = ui.canvas, presenter.table.names[seat], presenter.table.inks[seat]
    card = Box(390, 168, 500, 420 if presenter.remarks else 290)
    ui.panel(card, theme.NIGHT)
    crest = Point(640, card.y)
    face = crest.shifted(dy=-14)
    canvas.circle(face, 72, theme.NIGHT, stroke=theme.GOLD, width=2)
    draw_portrait(canvas, presenter.match.setup.players[seat], face, 130)
    canvas.text(
        name, crest.shifted(dy=98), 46, ink.light, face=Face.TITLE, align="centre", room=450
    )
    words = "takes the seat. Everyone else, look away."
    canvas.text(words, crest.shifted(dy=148), 18, theme.CREAM, align="centre", room=450)
    button = Box(card.x + 110, card.y + 192, 280, 54)
    ui.button(
        "Lift the curtain",
        button,
        lift,
        key="lift",
        look="primary",
        icon="eye",
        size=19,
        default=True,
    )
    if presenter.remarks:
        ui.heading("Just now", Point(card.x + 36, card.y + 284), card.w - 72)
        draw_history(
            canvas, presenter, presenter.remarks, Box(card.x + 36, card.y + 302, 428, 106), 15
        )
    ui.button("Menu", Box(1140, 650, 116, 46), menu, key="menu", icon="menu", aside=True)
