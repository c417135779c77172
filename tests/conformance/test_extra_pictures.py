"""A game goes the same way however many pictures of it are drawn."""

import zlib

from engine.draw.canvas import Canvas
from engine.draw.sprites import Sprites
from engine.table.controls import Controls
from engine.ui.focus import Focus
from engine.ui.widgets import Ui
from tests.conformance.test_stills import SIZE, every_game
from tests.matches import start
from tests.screen import Screen


@every_game
def test_extra_pictures_paused_or_not_change_no_log_clock_or_pixel(game):
    sprites = Sprites()

    def course(extra):
        match = start(game.id, ["human"] + ["easy"] * (game.players[0] - 1), seed=1)
        screen, moments = Screen(match, size=SIZE, speed="normal"), []
        session = screen.game.session
        for _ in range(6):
            screen.settle(step=0.5)
            if session.open_ask:
                screen.act()
            for _ in range(3):
                for paused in extra:
                    canvas = Canvas(sprites, SIZE, 0.25)
                    screen.table.draw(canvas, Controls(Ui(canvas, Focus()), paused=paused))
                screen.send(seconds=0.2)
                moments.append((list(match.log), session.clock, zlib.crc32(screen.pixels())))
        return moments

    assert course(extra=(False, True)) == course(extra=())
