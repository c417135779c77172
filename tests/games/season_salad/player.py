def next_spot(screen, move):
    """The fruit first, and then its season. To stop with a pair in hand is asked about first."""
    if move == "done":
        return "No pair" if "No pair" in screen.labels else "No more pairs"
    _, season, fruit = move.split()
    return season if fruit in screen.table.prompt(screen.match.ask) else fruit
