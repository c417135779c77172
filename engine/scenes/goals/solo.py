"""What the screens for one player share: who is playing, and the way to the table."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.draw.portraits import draw_portrait
from engine.errors import UserError
from engine.geometry import Box
from engine.rules.match import Match
from engine.rules.setup import COLOURS, Player, Setup, seat_players
from engine.scenes.players.player import PlayerScene
from engine.scenes.table.table import TableScene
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
        self._app, self._people = app, people
        self.choose(person or next(latest, None) or next(iter(people.values()), newcomer))

    @property
    def everybody(self) -> list[Player]:
        return sorted(self._people.values(), key=lambda person: person.name.casefold())

    def choose(self, person: Player) -> None:
        self.chosen = self._people[person.who] = person

    def draw(self, ui: Ui, box: Box) -> None:
        face, plus = box._replace(w=box.h), Box(box.right - box.h, box.y, box.h, box.h)
        draw_portrait(ui.canvas, self.chosen, face.centre, face.h)
        ui.chooser(
            "person",
            box.inset(box.h + 10, 0),
            self.everybody,
            self.chosen,
            self.choose,
            lambda person: person.name,
            name="Playing",
        )
        ui.button("", plus, self._add, key="new player", icon="plus", words="New player")

    def _add(self) -> None:
        self._app.stack.push(PlayerScene(self._app, None, lambda made: self.choose(made.seated)))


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
