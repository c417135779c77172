"""What a finished game will be remembered for, from its log."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

from engine.rules.asks import Chance, pips, roll
from engine.rules.controller import Feat, Secrecy, TellsFeats
from engine.rules.course import Course, all_events
from engine.rules.match import Match

_COMEBACK = 0.25  # of the whole range of the game's scores
_FEWEST_STEPS = 4  # in a shorter game, to lead is nothing
_FEWEST_DICE, _HIGH_AVERAGE = 6, 3.7


def awards(match: Match, course: Course, most: int) -> list[Feat]:
    """The best few, spread over as many seats as have earned one."""
    rules = match.rules
    own = rules.feats(all_events(match)) if isinstance(rules, TellsFeats) else ()
    won = unrivalled([*_victory(match, course), *own, *_pace(match, course), *_dice(match)])
    held: Counter[int] = Counter()
    earlier = {}
    for feat in won:
        earlier[feat] = held[feat.seat]
        held[feat.seat] += 1
    return sorted(won, key=earlier.__getitem__)[:most]


def unrivalled(feats: Iterable[Feat]) -> list[Feat]:
    """The largest feat of each title, unless another seat has equalled it."""
    by_title = defaultdict(list)
    for feat in feats:
        by_title[feat.title].append(feat)
    won = []
    for rivals in by_title.values():
        best = max(rivals, key=lambda feat: feat.size)
        if all(feat.seat == best.seat for feat in rivals if feat.size == best.size):
            won.append(best)
    return won


def tally_throws(match: Match) -> Counter[str]:
    """How often each face of the dice came up, or else of the coin."""
    for verb in ("roll", "flip"):
        tally: Counter[str] = Counter()
        for ask, entry in _throws(match, verb):
            tally.update(dict.fromkeys(ask.words, 0))
            tally.update(entry.split()[1:])
        if tally:
            return tally
    return Counter()


def _victory(match: Match, course: Course) -> Iterator[Feat]:
    assert match.ending
    steps = len(course.scores) - 1
    if len(match.ending.winners) != 1 or steps < _FEWEST_STEPS:
        return
    (winner,) = match.ending.winners
    behind = [max(scores) - scores[winner] for scores in course.scores]
    spread = max(map(max, course.scores)) - min(map(min, course.scores))
    if (worst := max(behind)) >= max(2, spread * _COMEBACK):
        text = f"Was {int(worst)} behind after {course.step} {behind.index(worst)}, and won"
        yield Feat("The comeback", winner, worst, text)
    elif not worst and course.leaders.count(winner) > steps / 2:
        yield Feat("Led all the way", winner, steps, "Was never once behind")


def _pace(match: Match, course: Course) -> Iterator[Feat]:
    assert match.ending
    steps = len(course.scores) - 1
    for seat, led in Counter(course.leaders[1:]).items():
        long = led >= max(_FEWEST_STEPS, steps / 3)
        if long and seat is not None and seat not in match.ending.winners:
            yield Feat("Pacemaker", seat, led, f"Led for {led} of the {steps} {course.step}s")


def _dice(match: Match) -> Iterator[Feat]:
    """Not where there are secrets, since there one seat may shake everybody's cups."""
    thrown = defaultdict[int, list[int]](list)
    for ask, entry in _throws(match, "roll") if match.rules.secrecy is Secrecy.NONE else ():
        if ask.seat is not None and ask.words == roll().words:
            thrown[ask.seat] += pips(entry)
    if sum(map(len, thrown.values())) < tally_throws(match).total() / 2:
        return  # most dice rolled by themselves, so an average would leave them out
    for seat, dice in thrown.items():
        if len(dice) >= _FEWEST_DICE and (mean := fmean(dice)) >= _HIGH_AVERAGE:
            yield Feat("Hot dice", seat, mean, f"Averaged {mean:.1f} over {len(dice)} dice")


def _throws(match: Match, verb: str) -> Iterator[tuple[Chance, str]]:
    for position, entry in zip(match.positions, match.log, strict=False):
        if isinstance(ask := position.ask, Chance) and ask.verb == verb:
            yield ask, entry
