"""One line of the results: the medal, challenge or deal of the day that the game was for."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.geometry import Box, Point
from engine.rules.challenge import Challenge
from engine.rules.goals import challenge_of
from engine.rules.match import Match
from engine.rules.setup import Player
from engine.scenes.medals import draw_medal
from engine.session.daily import first_finishes, run_of_days
from engine.session.honours import (
    Medal,
    blemish,
    challenge_won,
    medal_for,
    medal_wins,
    medals_of,
    solo_winner,
    soloist,
    why_no_medal,
)
from engine.shell.app import App
from engine.storage.records import Result, result_of
from engine.ui import theme
from engine.ui.widgets import Ui


class News(NamedTuple):
    headline: str
    detail: str
    icon: str = "medal"
    good: bool = False
    medal: Medal | None = None  # drawn in place of the icon


def again_label(match: Match) -> str:
    return "Try again" if challenge_of(match.setup) else "Rematch"


class Earned:
    def __init__(self, app: App, match: Match) -> None:
        self.news = _news(app, match)

    @property
    def shown(self) -> bool:
        return self.news is not None

    def draw(self, ui: Ui, box: Box) -> None:
        if (news := self.news) is None:
            return
        canvas, colour = ui.canvas, theme.GOLD if news.good else theme.CREAM
        fill = mix(theme.PANEL, theme.GOLD, 0.14) if news.good else theme.RAISED
        canvas.rect(box, fill, radius=10, stroke=theme.GOLD if news.good else None, width=1.5)
        mark = Point(box.x + 28, box.centre.y)
        if news.medal:
            draw_medal(canvas, news.medal, mark._replace(y=box.y + box.h * 0.48), box.h * 0.94)
        else:
            ui.icon(news.icon, mark, 24, theme.GOLD if news.good else theme.MUTED)
        at, room = mark.shifted(28), box.w - 68
        canvas.text(news.headline, at.shifted(dy=-10), 15, colour, face=Face.BOLD, room=room)
        canvas.text(news.detail, at.shifted(dy=10), 13, theme.CREAM, room=room)


def _news(app: App, match: Match) -> News | None:
    if len(match.setup.people) != 1:
        return None
    game, result = match.setup.game, result_of(match)
    person, medal = soloist(result), medal_for(game, result)
    assert person
    earlier = _without(result, app) if medal or result.occasion.day else []
    wins = medal_wins(app.catalogue, (each for each in earlier if each.key == game.key))
    if medal and any(by.who == person.who and held >= medal for _, by, held in wins):
        medal = None
    if challenge := challenge_of(match.setup):
        return _with_medal(_of_challenge(challenge, result), medal)
    if result.occasion.day:
        return _with_medal(_of_the_day(person, result, earlier), medal)
    if medal:
        detail = f"For beating the {medal.level} level. It hangs on the game’s box."
        return News(f"A {medal.metal} medal for {person.name}", detail, good=True, medal=medal)
    if solo_winner(result) and medals_of(game) and (reason := why_no_medal(game, result)):
        return News("No medal for this game", _sentence(reason))
    return None


def _of_challenge(challenge: Challenge, result: Result) -> News:
    if challenge_won(result):
        return News(f"Challenge won: {challenge.title}", challenge.goal, "tick", good=True)
    if result.goal_reached or result.stopped:
        return News(f"{challenge.title} does not count", _sentence(blemish(result)), "flag")
    return News(f"Challenge missed: {challenge.title}", challenge.goal, "flag")


def _of_the_day(person: Player, result: Result, earlier: list[Result]) -> News:
    day, played = result.occasion.day, first_finishes(earlier).get(person.who, {})
    if day in played:
        return News(
            "Deal of the day, once more", "Your first finish is the one that counts.", "today"
        )
    try:
        run = run_of_days({*played, day}, date.fromisoformat(day))
    except (ValueError, OverflowError):  # a save may hold any text
        run = 1
    detail = f"That makes {run} days in a row." if run > 1 else "There is a new deal tomorrow."
    if reason := blemish(result):
        return News("Deal of the day played", f"{_sentence(reason)} {detail}", "today")
    won = solo_winner(result) is not None
    return News(f"Deal of the day {'won' if won else 'played'}", detail, "today", good=won)


def _with_medal(news: News, medal: Medal | None) -> News:
    if medal is None:
        return news
    return news._replace(detail=f"You earn a {medal.metal} medal.", good=True, medal=medal)


def _without(result: Result, app: App) -> list[Result]:
    """The records, but for this game's own, which was written a moment ago."""
    results = list(app.records.read().values())
    for index in reversed(range(len(results))):
        if replace(results[index], ended=result.ended) == result:
            del results[index]
            break
    return results


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
