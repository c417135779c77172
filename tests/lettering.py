"""What a person can read on the screen."""

from engine.draw.canvas import Canvas


def words(screen, monkeypatch):
    """Everything that is written on a picture at a new size, which is drawn afresh."""
    written = []
    for name in ("measure", "text"):  # a tag is measured even when its picture has been kept
        method = getattr(Canvas, name)

        def spy(canvas, string, *more, method=method, **options):
            written.append(string)
            return method(canvas, string, *more, **options)

        monkeypatch.setattr(Canvas, name, spy)
    screen.resize((screen.shell.screen.get_width() + 16, screen.shell.screen.get_height() + 9))
    return " ".join(written)
