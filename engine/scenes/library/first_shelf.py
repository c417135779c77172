"""The wide place before the first box, which holds whatever people would most likely do next."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.previews.gallery import Gallery
from engine.previews.preview import Subject
from engine.rules.game import Game
from engine.rules.setup import Player, roll_call
from engine.storage.evening_score import Score
from engine.storage.save_list import ListedSave
from engine.ui import theme
from engine.ui.widgets import Action, Ui
from engine.wording import counted

_WELCOME = "Games for friends around one screen, with the computer in any empty chair."


def draw_welcome(canvas: Canvas, box: Box) -> None:
    canvas.art("parlour/lamp", Box(box.x, box.y + 1, 190, box.h).shifted(-12))
    words = Box(box.x + 180, box.y + 64, box.w - 184, 96)
    at = Point(words.x, box.y + 40)
    canvas.text("Pull up a chair", at, 30, theme.GOLD, face=Face.TITLE, room=words.w)
    canvas.paragraph(_WELCOME, words, 16, theme.CREAM)


def draw_saved_game(
    ui: Ui, box: Box, listed: ListedSave, game: Game, gallery: Gallery, resume: Action
) -> None:
    assert listed.save
    frame, words = _open_card(ui.canvas, box, 0.52)
    preview = gallery.draw(ui.canvas, Subject("save", listed.path), frame)
    if not (preview and preview.pixels):
        ui.canvas.backdrop(game.cover, frame)
    _draw_words(ui.canvas, words, game.name, roll_call(listed.save.seats, 3))
    _offer_continue(ui, box, words, resume, preview.problem if preview and preview.unsafe else "")


def draw_open_evening(ui: Ui, box: Box, score: Score, resume: Action) -> None:
    canvas = ui.canvas
    frame, words = _open_card(canvas, box, 0.52)
    canvas.rect(frame, theme.PANEL, radius=4)
    canvas.art("parlour/trophy", Box(frame.x + 10, frame.y + 12, 100, frame.h - 24))
    faces = Box(frame.x + 116, frame.y + 8, frame.w - 126, frame.h - 16)
    _draw_faces(canvas, faces, [score.seats[seat] for seat in score.order])
    played = counted(len(score.rounds), "game")
    detail = f"{score.verdict(crowned=False)} after {played}"
    _draw_words(canvas, words, "Game night", detail if score.rounds else roll_call(score.seats, 3))
    _offer_continue(ui, box, words, resume)


def draw_company(ui: Ui, box: Box, company: Sequence[Player], part: Action) -> None:
    frame, words = _open_card(ui.canvas, box, 0.45)
    ui.canvas.rect(frame, theme.PANEL, radius=4)
    _draw_faces(ui.canvas, frame.inset(8), company)
    _draw_words(ui.canvas, words, "Pick another game", f"for {roll_call(company, 4)}")
    button = Box(words.x + 2, words.bottom - 44, words.w - 4, 42)
    ui.button("Different players", button, part, key="company", icon="people", aside=True)


def _open_card(canvas: Canvas, box: Box, share: float) -> tuple[Box, Box]:
    """Returns the places of its picture and of its words."""
    canvas.shadow(box.shifted(5, 1), radius=6, blur=9, alpha=0.6)
    canvas.rect(box, theme.NIGHT, radius=6, stroke=theme.GOLD, width=2)
    inner = box.inset(10)
    frame = inner._replace(w=inner.w * share)
    return frame, Box(frame.right + 14, inner.y, inner.right - frame.right - 16, inner.h)


def _draw_words(canvas: Canvas, words: Box, title: str, detail: str) -> None:
    canvas.paragraph(title, words._replace(h=52), 20, theme.GOLD, face=Face.TITLE, middle=True)
    canvas.paragraph(detail, Box(words.x, words.y + 52, words.w, words.h - 100), 14, theme.MUTED)


def _draw_faces(canvas: Canvas, area: Box, players: Sequence[Player]) -> None:
    columns = 2 if len(players) <= 4 else 3
    rows = -(-len(players) // columns)
    step = min(area.w / columns, area.h / rows)
    for index, player in enumerate(players):
        row, column = divmod(index, columns)
        in_row = min(columns, len(players) - row * columns)
        at = area.centre.shifted((column - (in_row - 1) / 2) * step, (row - (rows - 1) / 2) * step)
        draw_portrait(canvas, player, at, step - 8)


def _offer_continue(ui: Ui, box: Box, words: Box, resume: Action, refusal: str = "") -> None:
    ui.spot("continue", box, resume, label="Continue", ring=None, keyboard=False, refusal=refusal)
    ui.button(
        "Continue",
        Box(words.x + 2, words.bottom - 46, words.w - 4, 44),
        resume,
        key="continue",
        look="primary",
        icon="play",
        default=True,
        refusal=refusal,
    )
