"""The words that a screen shows."""

from engine.draw.fonts import Line


def words_on(screen):
    shell = screen.shell
    shown = {id(surface) for surface, *_ in shell.display.marks}
    return {
        key[0].text
        for key, surface in shell.sprites._surfaces.items()
        if id(surface) in shown and isinstance(key, tuple) and isinstance(key[0], Line)
    }


def read_through(screen):
    """Let frames pass until the scene has read its files."""
    screen.send()
    while not screen.scene._reading.done:
        screen.send()
