def next_spot(screen, move):
    """A part is shown only after choosing Trade."""
    return "Trade (T)" if move.startswith("show") else move
