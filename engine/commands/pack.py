"""`parlour pack`"""

from pathlib import Path

from engine.boards.loading import dependencies, load_plan
from engine.boards.packing import packed
from engine.commands.terminal import complain
from engine.rules.game import Catalogue
from engine.storage.outputs import ZIP, check_output, write_output


def run(catalogue: Catalogue, board: Path, out: Path) -> int:
    check_output(out, dependencies(board), ZIP)
    plan = load_plan(board, catalogue.surveys)
    replaces = out.is_file() and out.stat().st_size > 0
    write_output(out, packed(plan))
    # Not on standard output, which may be where the zip went.
    complain(
        f"{out} holds {plan.board.title}. Drop it on Parlour's window to add it."
        + " It replaces the file that was there." * replaces
    )
    return 0
