"""`parlour print`"""

from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from engine.commands.terminal import complain
from engine.printing.edition import Edition
from engine.printing.seating import table_sizes
from engine.rules.setup import Setup, seat_players
from engine.storage.outputs import write_output
from engine.wording import counted


def run(setup: Setup, paper: str, out: Path, *, full_table: bool) -> int:
    """With `full_table`, there are pieces for as many players as the game can seat."""
    if full_table:
        most = max(table_sizes(setup.game, setup.options, setup.plan))
        setup = replace(setup, players=seat_players(["human"] * most))
    edition = Edition(setup, paper)
    with tqdm(total=edition.pages, unit=" pages", leave=False, disable=None) as bar:
        for _ in edition.print():
            bar.update()
    replaces = out.is_file() and out.stat().st_size > 0
    write_output(out, edition.finish())
    # Not on standard output, which may be where the PDF went.
    complain(
        f"{out} has {counted(edition.pages, 'page')}, for up to {len(setup.players)} players."
        + " It replaces the file that was there." * replaces
    )
    return 0
