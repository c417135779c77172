"""What the screens for one player share: who is playing, and the way to the table."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.draw.portraits import draw_portrait
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.rules.match import Match
from engine.rules.setup import COLOURS, Player, Setup, seat_players
from engine.scenes.table import TableScene
from engine.shell.app import App
from engine.ui.widgets import Ui
from engine.wording import counted, listed


class Soloists:
    """Everybody who might play: the players, and the guests who are in the records."""

    def __init__(self, app: App, person: Player | None = None) -> None:
        """Without a `person`, whoever finished a game last is chosen."""
        roster = app.roster()
        seats = (seat for result in app.records.results.values() for seat in result.seats)
        seen = [seat for seat in seats if seat.person and seat.colour in COLOURS]
        guests = {seat.who: seat for seat in seen}
        people = {who: seat for who, seat in guests.items() if roster.get(who) is None}
        people |= {profile.id: profile.seated for profile in roster.players}
        latest = (people[seat.who] for seat in reversed(seen) if seat.who in people)
        newcomer = seat_players(["human"])[0]
        newcomer = replace(newcomer, id=roster.id_for(newcomer.name))
        self.chosen = person or next(latest, None) or next(iter(people.values()), newcomer)
        people[self.chosen.who] = self.chosen
        self.everybody = sorted(people.values(), key=lambda each: each.name.casefold())

    def draw(self, ui: Ui, box: Box) -> None:
        draw_portrait(ui.canvas, self.chosen, Point(box.x + box.h / 2, box.centre.y), box.h)
        ui.chooser(
            "person",
            Box(box.x + box.h + 10, box.y, box.w - box.h - 10, box.h),
            self.everybody,
            self.chosen,
            self._choose,
            lambda person: person.name,
            name="Playing",
        )

    def _choose(self, person: Player) -> None:
        self.chosen = person


def rivals_line(levels: tuple[str, ...]) -> str:
    """`against 1 easy rival and 2 hard rivals`"""
    counts = (counted(levels.count(level), f"{level} rival") for level in dict.fromkeys(levels))
    return f"against {listed(counts)}"


def begin(app: App, arrange: Callable[[], Setup]) -> None:
    try:
        match = Match(arrange())
    except UserError as error:
        app.refuse(str(error))
        return
    app.stack.cut_to(1)
    app.stack.push(TableScene(app, match))
