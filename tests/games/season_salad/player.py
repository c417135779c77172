def next_spot(screen, move):
    """The fruit first, and then its season."""
    _, season, fruit = move.split()
    return season if fruit in screen.table.prompt(screen.match.ask) else fruit
