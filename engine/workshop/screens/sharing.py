"""Share, and a zip that is dropped on the window."""

from functools import partial
from pathlib import Path

from engine.boards.loading import Plan
from engine.errors import UserError
from engine.shell.app import App
from engine.shell.desktop import open_or_warn
from engine.shell.question import Answer, QuestionScene
from engine.workshop.sharing import add_archive, share

_SEND = "Send this one file. Your friend drops it on Parlour’s window, and can play and edit it."


def offer_share(app: App, plan: Plan) -> None:
    try:
        path = share(plan, app.home)
    except UserError as error:
        app.refuse(str(error))
        return
    show = partial(open_or_warn, path.parent, app.notices)
    answers = [Answer("Close"), Answer("Open its folder", show)]
    text = f"{_SEND}\n{path}".encode(errors="replace").decode()
    app.stack.push(QuestionScene(app.stack, f"{path.name} is ready", text, answers))


def take_dropped(app: App, archive: Path) -> None:
    """Whatever is on the screen stays there, so no game is disturbed."""
    try:
        added = add_archive(archive, app.catalogue, app.home)
    except UserError as error:
        cause = str(error).splitlines()[0].replace(str(archive), archive.name)
        app.notices.warn(f"Nothing was added. {cause}".encode(errors="replace").decode())
        return
    app.restock()
    app.speaker.play("parlour/gain")
    app.notices.announce(added.news)
