"""The end of a game night."""

from engine.draw.canvas import Canvas
from engine.draw.confetti import draw_confetti
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.draw.motion import overshoot
from engine.draw.portraits import draw_portrait
from engine.geometry import Box
from engine.storage.evening_score import Score
from engine.ui import theme
from engine.wording import counted

CELEBRATION = 3.5  # seconds


def draw_champions(canvas: Canvas, area: Box, score: Score, age: float) -> None:
    leaders, centre = score.leaders, area.at(0.5, 0.27)
    canvas.glow(Box.around(area.at(0.5, 0.42), area.w, area.h * 0.9), theme.GOLD, alpha=0.2)
    if len(leaders) == 1:
        canvas.art("parlour/laurel", Box.around(centre.shifted(dy=10), 420, 260))
        draw_portrait(canvas, leaders[0], centre, 180)
    else:
        step = min(190, area.w / max(1, len(leaders)))
        for index, player in enumerate(leaders):
            at = centre.shifted((index - (len(leaders) - 1) / 2) * step)
            draw_portrait(canvas, player, at, step - 10)
    words = Box(area.x, area.y + 272, area.w, 76)
    verdict = score.verdict(crowned=True)
    canvas.paragraph(verdict, words, 34, theme.GOLD, face=Face.TITLE, align="centre", middle=True)
    if leaders:
        at = words.at(0.5, 1).shifted(dy=10)
        canvas.text(_feats(score), at, 18, theme.CREAM, align="centre", room=area.w)
        cup = Box.around(area.at(0.5, 1).shifted(dy=-62), 124)
        canvas.art("parlour/trophy", cup, scale=max(0.05, overshoot(min(1, age / 0.6))))
    colours = [theme.GOLD, theme.CREAM, *(INKS[player.colour].main for player in leaders)]
    draw_confetti(canvas, area.shifted(dy=60), colours, age / CELEBRATION)


def _feats(score: Score) -> str:
    """With the tie-break, when the points alone did not decide."""
    first, second = score.order[:2]
    points, wins = score.totals[first], sum(each.won[first] for each in score.rounds)
    feats = f"{counted(points, 'point')} and {counted(wins, 'win')}"
    if len(score.leaders) > 1:
        return f"{feats} each"
    return f"{feats}. Wins break the tie." if score.totals[second] == points else feats
