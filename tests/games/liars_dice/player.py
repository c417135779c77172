def next_spot(screen, move):
    """A bid starts with its quantity, a change with its die, and a penny with its button."""
    verb, number, *_ = move.split()
    if verb == "penny":
        return "Spend the penny"
    if verb == "turn":
        return next(key for key in screen.keys if key[:2] == ("die", int(number)))
    shown = [key[1] for key in screen.keys if key[0] == "quantity"]
    if int(number) in shown:
        return ("quantity", int(number))
    return "left" if int(number) < shown[0] else "right"
