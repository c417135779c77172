"""What a move would do, in words, for the labels of the table and for hints."""

from collections.abc import Sequence

from engine.wording import counted, listed
from games.race.rules import events as ev
from games.race.rules.controller import Race
from games.race.rules.state import Phase, State

_MOST_LEGS = 3  # of a longer chain, only the first ones and its end are told


def describe(rules: Race, view: State, move: str, names: Sequence[str] = ()) -> str:
    """`Token on 12: move to 17, then a ladder to 31`. Without names, rivals are only counted."""
    token, trail = rules.choices(view)[move]
    after, events = rules.apply(view, move)
    first, *legs = (event for event in events if isinstance(event, ev.Moved | ev.Jumped))
    bounces = rules.course.finish in trail[:-1]
    told = [f"{'bounce back' if bounces else 'move'} to {first.called}", *map(_leg, legs)]
    if len(told) > _MOST_LEGS:
        told[_MOST_LEGS - 1 :] = [f"all the way to {legs[-1].called}"]
    if after.phase is Phase.FORK:
        told.append("on past a fork")
    ends = [*filter(None, (_outcome(event, names) for event in events))]
    if after.phase is Phase.DRAW:
        ends.append("draw a card")
    origin = rules.course.called(view.tokens[view.seat][token])
    return f"Token on {origin}: {', then '.join(told)}" + f", and {listed(ends)}" * bool(ends)


def _leg(event: ev.Moved | ev.Jumped) -> str:
    if isinstance(event, ev.Jumped):
        return f"a {'ladder' if event.ladder else 'slide'} to {event.called}"
    return f"{ev.steps_in_words(event.carried)} to {event.called}"


def _outcome(event: ev.Event, names: Sequence[str]) -> str:
    match event:
        case ev.Met(rivals=rivals, swapped=swapped):
            seats = [*dict.fromkeys(seat for seat, _ in rivals)]
            whom = "a rival" if len(seats) == 1 else counted(len(seats), "rival")
            whom = names[seats[0]] if names and len(seats) == 1 else whom
            return f"swap with {whom}" if swapped else f"bump {whom}"
        case ev.Delayed(turns=turns):
            return f"miss {ev.turns_in_words(turns)}"
        case ev.EarnedRoll():
            return "roll again"
        case ev.CameHome(last=True):
            return "win"
    return ""
