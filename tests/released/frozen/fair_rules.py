"""Fair: a secret pick, a deal, a race and a flip. It is only there to be put on a table."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.asks import Decision, Ending, Race, Timed, flip
from engine.rules.controller import Remark, Secrecy, Standing
from engine.rules.game import Game, Workings

PICKS = ("pick 1", "pick 2", "pick 3", "pass")


class State(Struct, frozen=True):
    phase: str = "pick"
    secret: str = ""  # the first seat's
    clock: int = 0


class Did(Struct, frozen=True):
    phase: str
    entry: str


class Fair:
    secrecy = Secrecy.OWN

    def __init__(self, terms):
        self.players = terms.players

    def start(self):
        return State()

    def ask(self, state):
        return {
            "pick": Decision(0, PICKS, private=True),
            "stake": Decision(0, ("high", "low"), private=True),
            "answer": Decision(1, ("accept", "refuse")),
            "race": Race((("snap",),) * self.players, state.clock, 3000),
            "flip": flip(by=0),
            "over": Ending((0,), 1),
        }[state.phase]

    def apply(self, state, entry):
        events = (Did(state.phase, entry),)
        if state.phase == "race" and (timed := Timed.read(entry)).ms < 3000:
            return replace(state, clock=timed.ms), events
        phases = ("pick", "stake", "answer", "race", "flip", "over")
        secret = entry if state.phase == "pick" else state.secret
        return State(phases[phases.index(state.phase) + 1], secret), events

    def view(self, state, eyes):
        return state if 0 in eyes else replace(state, secret="")

    def shown(self, event, eyes):
        return event if 0 in eyes or event.phase != "pick" else Did("pick", "")

    def reveals(self, event):
        return False

    def objection(self, view, seat, move):
        return "That stall is shut."

    def standings(self, view):
        return (Standing(0, "Level"),) * self.players


def _first(rules, view, ask, rng):
    return ask.moves[0]


def _unpack():
    return Workings(
        rules=Fair,
        narrate=lambda event, names: Remark(None, f"The {event.phase} is done"),
        bots={"easy": _first, "normal": _first, "hard": _first},
        explain=lambda rules, view, ask, move: f"Try {move}.",
    )


FAIR = Game(
    id="fair",
    title="Fair",
    blurb="A little of everything.",
    players=(2, 2),
    minutes=1,
    options=(),
    unpack=_unpack,
    table="tests.released.frozen.fair_table:FairTable",
    help=Path(__file__).with_name("adding-a-game.md"),
)
