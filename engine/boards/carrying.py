"""What of a map travels in a save: only what is drawn or played, and no paths.

The reader is imported when it is first needed, so that the program starts without it.
"""

from engine.boards.bundle import Bundle
from engine.boards.loading import Plan


def carried(plan: Plan) -> Bundle:
    """A Bundle that loads as the same board with the same picture. It reads the map twice more."""
    from engine.boards.repacking import repacked

    return repacked(plan.bundle, plan.board)
