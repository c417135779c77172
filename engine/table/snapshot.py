"""One position as a still picture, for `parlour screenshot` and for previews."""

import pygame
from pygame import Surface

from engine.bots.thinker import InPlace
from engine.draw.canvas import Canvas
from engine.draw.painter import painted
from engine.draw.sprites import Size, Sprites
from engine.geometry import Box
from engine.rules.asks import Ending, Race
from engine.rules.controller import PUBLIC, Eyes, Secrecy
from engine.rules.match import Match
from engine.session.session import Session
from engine.storage.settings import Settings
from engine.table.controls import Controls, OpenAsk
from engine.table.frame import Frame, standard_tools
from engine.table.presenter import Presenter
from engine.table.table import STAGE, WIDE_STAGE
from engine.ui.focus import Focus
from engine.ui.page import PAGE
from engine.ui.widgets import Ui


def _nothing(*_: object) -> None:
    pass


def snapshot(match: Match, eyes: Eyes, size: Size) -> Surface:
    """The table at the end of the match's log, as these eyes would see it."""
    presenter = Presenter(match, eyes, len(match.log), Settings(), _nothing)
    ask, focus, sprites = _open_ask(match, eyes), Focus(), Sprites()
    session = Session(match, InPlace(match.setup), _nothing)  # for its objections: nobody presses
    while True:
        focus.spots = []
        canvas = Canvas(sprites, size, min(size[0] / PAGE.w, size[1] / PAGE.h))
        frame = Frame(Ui(canvas, focus), presenter)
        controls = Controls(
            frame.stage, session, ask, clock=ask.now if isinstance(ask, Race) else 0
        )
        frame.draw_table(controls)
        room = frame.draw_surround(standard_tools(_nothing, _nothing, _nothing, _nothing, _nothing))
        if ask:
            frame.draw_ask(room, ask, controls)
        elif match.ending:
            frame.draw_prompt(room, None, f"{match.setup.verdict(match.ending.winners)}.", [])
        else:
            seat = presenter.actor
            frame.draw_prompt(room, seat, "" if seat is None else "is to play.", [])
        if focus.key is not None or not focus.settle():
            break
    return painted(size, canvas.marks)


def thumbnail(match: Match, size: Size) -> Surface:
    """The stage alone as the whole room sees it, on its backdrop."""
    table = Presenter(match, PUBLIC, len(match.log), Settings(), _nothing).table
    stage = WIDE_STAGE if table.wide else STAGE
    large = size[0] * 2, size[1] * 2  # small print looks better shrunk than drawn small
    canvas = Canvas(Sprites(), large, min(large[0] / stage.w, large[1] / stage.h))
    canvas.backdrop(table.backdrop)
    ui = Ui(canvas, Focus()).within(Box.around(canvas.box.centre, stage.w, stage.h))
    table.draw(ui.canvas, Controls(ui, paused=isinstance(match.ask, Race)))
    return pygame.transform.smoothscale(painted(large, canvas.marks), size)


def _open_ask(match: Match, eyes: Eyes) -> OpenAsk | None:
    ask = match.ask
    if isinstance(ask, Ending):
        return None
    if isinstance(ask, Race):
        return ask.seen_by(eyes)
    hidden = match.rules.secrecy is not Secrecy.NONE and ask.seat not in eyes
    return None if ask.seat is None or (hidden and getattr(ask, "private", False)) else ask
