"""The top of the first page: the picture and the words from the game's box."""

from functools import partial

from engine.boards.loading import Plan
from engine.boards.scenery import Cutout
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.scenery_images import MapImages
from engine.geometry import Box
from engine.paths import ART
from engine.printing.press import ACCENT, MUTED, Press
from engine.printing.typesetting import SIZE
from engine.rules.setup import Setup

_COVER = 104  # the height of the picture
TITLE_HEIGHT = _COVER + 35


def title_of(setup: Setup) -> str:
    """A board with a blurb is a game in its own right."""
    return setup.plan.board.title if setup.plan and setup.plan.board.blurb else setup.game.title


def draw_title(press: Press, setup: Setup, inside: Box) -> None:
    game, plan, plate = setup.game, setup.plan, inside._replace(h=_COVER)
    if plan and plan.board.cover:
        press.drawing(partial(_paint_own_cover, plan), (plate.w, plate.h), plate)
    elif (ART / game.id / "cover.svg").exists():
        press.drawing(lambda canvas: canvas.backdrop(f"{game.id}/cover"), (plate.w, plate.h), plate)
    centred, foot = partial(press.text, share=0.5, room=inside.w), plate.at(0.5, 1)
    centred(title_of(setup), foot.shifted(dy=13), 30, ACCENT, face=Face.TITLE)
    centred((plan and plan.board.blurb) or game.blurb, foot.shifted(dy=20.5), 12, face=Face.ITALIC)
    fewest, most = game.players[0], len(setup.players)
    facts = [f"For {most if fewest == most else f'{fewest} to {most}'} players"]
    if plan and plan.board.title != title_of(setup):
        facts.append(f"Board: {plan.board.title}")
    centred("  ·  ".join(facts), foot.shifted(dy=26.5), SIZE, MUTED)


def _paint_own_cover(plan: Plan, canvas: Canvas) -> None:
    image = plan.board.cover
    assert image
    whole = Cutout(image, Box(0, 0, image.width, image.height))
    box = canvas.box.fit(image.width, image.height)
    canvas.raster(image, box, partial(MapImages(plan.bundle).cut, whole))
