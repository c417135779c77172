"""How a person makes the moves of Rail Routes that take several choices."""


def next_spot(screen, move):
    spelling, table = screen.match.rules.spelling, screen.table
    if move.startswith("keep"):
        (ticket, *_) = sorted(set(spelling.tickets_in(move)) ^ table.ticket_panel.chosen)
        return "ticket", ticket
    if move == "tickets":
        return move
    return "route", spelling.route_in(move)
