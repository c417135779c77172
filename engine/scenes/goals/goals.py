"""A game's medals and challenges, and who has won them."""

from functools import partial

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.challenge import Challenge
from engine.rules.game import Game
from engine.rules.goals import arrange_challenge, challenges_for
from engine.rules.setup import Player, new_seed, roll_call
from engine.scenes.goals.solo import Soloists, begin, rivals_line
from engine.scenes.medals import draw_medal
from engine.session.honours import Medal, challenge_won, medal_wins, medals_of, soloist
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.wording import listed

_MEDALS = Box(28, 78, 380, 556)
_CHALLENGES = Box(422, 78, 830, 556)
_CARDS = 3
_FACES = 4  # of those who have won a thing
_WON = mix(theme.PANEL, theme.GOLD, 0.14)
_RULE = (
    "Win outright against computer players alone, with a preset left as it is. "
    "The weakest rival sets the medal, and a medal brings those below it."
)
_ALL_LUCK = "No level plays this game better than another, so it has no medals."
_FAIR_PLAY = "No hints, undo, stand-in or early stop, or it does not count."


class GoalsScene(Scene):
    def __init__(self, app: App, game: Game, person: Player | None = None) -> None:
        super().__init__()
        self._app, self._game = app, game
        self._people = Soloists(app, person)
        self._page = 0
        results = [result for result in app.records.results.values() if result.key == game.key]
        self._won: set[tuple[str, str | Medal]] = {
            (by.who, result.occasion.challenge)
            for result in results
            if challenge_won(result) and (by := soloist(result))
        }
        for _, by, best in medal_wins(app.catalogue, results):
            self._won |= {(by.who, medal) for medal in Medal if medal <= best}

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        canvas, cover = ui.canvas, Box(28, 14, 84, 52)
        canvas.backdrop(self._game.cover, cover)
        canvas.rect(cover.inset(-1), radius=3, stroke=theme.PAPER, width=2)
        title = f"{self._game.name}: goals"
        canvas.text(title, Point(128, 41), 36, theme.GOLD, face=Face.TITLE, room=1120)
        self._draw_medals(ui, _MEDALS)
        self._draw_challenges(ui, _CHALLENGES)
        ui.button("Back", Box(28, 650, 122, 52), self.back, key="back", icon="left")
        self._people.draw(ui, Box(164, 654, 308, 44))
        canvas.paragraph(_FAIR_PLAY, Box(490, 650, 570, 52), 15, theme.CREAM, middle=True)

    def _winners(self, goal: str | Medal) -> list[Player]:
        """With the chosen person first."""
        winners = [each for each in self._people.everybody if (each.who, goal) in self._won]
        return sorted(winners, key=lambda each: each != self._people.chosen)

    def _draw_medals(self, ui: Ui, panel: Box) -> None:
        canvas, area, medals = ui.canvas, panel.inset(20), medals_of(self._game)
        ui.panel(panel, radius=14)
        ui.heading("Medals", Point(area.x, area.y + 6), area.w)
        rows = Box(area.x, area.y + 28, area.w, 372).rows(len(Medal), 10)
        for medal, row in zip(Medal, rows, strict=True):
            self._draw_medal(ui, medal, row)
        rule = _RULE if medals else _ALL_LUCK
        if medals and self._game.all_luck:
            rule += f" The {listed(self._game.all_luck)} rules are all luck, and earn none."
        canvas.paragraph(rule, Box(area.x, area.y + 410, area.w, 114), 15, theme.MUTED)

    def _draw_medal(self, ui: Ui, medal: Medal, row: Box) -> None:
        canvas, winners = ui.canvas, self._winners(medal)
        offered, won = medal in medals_of(self._game), self._people.chosen in winners
        fill = _WON if won else theme.NIGHT if offered else None
        canvas.rect(row, fill, radius=10, stroke=theme.GOLD if won else theme.RAISED, width=1.5)
        alpha = 1 if won else 0.4 if offered else 0.1
        draw_medal(canvas, medal, Point(row.x + 50, row.y + 52), 102, alpha=alpha)
        x, room, title = row.x + 102, row.w - 114, medal.metal.capitalize()
        colour = theme.GOLD if won else theme.CREAM if offered else theme.MUTED
        canvas.text(title, Point(x, row.y + 28), 23, colour, face=Face.TITLE, room=room)
        if not offered:
            words = f"None in this game, where {medal.level} is no real step up."
            canvas.paragraph(words, Box(x, row.y + 48, room, 44), 14, theme.MUTED)
            return
        canvas.text(f"Beat the {medal.level} level.", Point(x, row.y + 57), 15, theme.CREAM)
        self._draw_winners(ui, winners, Point(x, row.y + 90), room)

    def _draw_challenges(self, ui: Ui, area: Box) -> None:
        challenges = challenges_for(self._game)
        if not challenges:
            ui.panel(area, radius=14)
            words = "This game has no challenges."
            ui.canvas.text(words, area.centre, 21, theme.MUTED, face=Face.ITALIC, align="centre")
        shown = list(enumerate(challenges, 1))[self._page * _CARDS :]
        fresh = (c for _, c in shown[:_CARDS] if self._people.chosen not in self._winners(c.name))
        suggested = next(fresh, shown[0][1] if shown else None)
        for (number, challenge), card in zip(shown, area.rows(_CARDS, 14), strict=False):
            self._draw_card(ui, number, challenge, card, suggested=challenge is suggested)
        ui.pager(Box(1072, 654, 180, 44), self._page, -(-len(challenges) // _CARDS), self._turn)

    def _draw_card(
        self, ui: Ui, number: int, challenge: Challenge, card: Box, *, suggested: bool
    ) -> None:
        canvas, winners = ui.canvas, self._winners(challenge.name)
        won, area = self._people.chosen in winners, card.inset(20, 14)
        ui.panel(card, _WON if won else theme.PANEL, radius=14)
        badge = Point(area.x + 18, area.y + 20)
        if won:
            canvas.rect(card, radius=14, stroke=theme.GOLD, width=2.5)
            canvas.circle(badge, 18, theme.GOLD)
            ui.icon("tick", badge, 22, theme.NIGHT)
        else:
            canvas.circle(badge, 18, theme.NIGHT, stroke=theme.EDGE, width=2)
            canvas.text(str(number), badge, 18, theme.GOLD, face=Face.BOLD, align="centre")
        x, room = area.x + 52, area.w - 52
        at = Point(x, badge.y)
        canvas.text(challenge.title, at, 26, theme.GOLD, face=Face.TITLE, room=room - 290)
        at, rivals = Point(area.right, badge.y), rivals_line(challenge.rivals).capitalize()
        canvas.text(rivals, at, 14, theme.MUTED, align="right", room=280)
        at = Point(x, area.y + 54)
        canvas.text(challenge.goal, at, 18, theme.CREAM, face=Face.BOLD, room=room)
        lesson = Box(x, area.y + 72, room - 170, 46)
        canvas.paragraph(challenge.lesson, lesson, 16, theme.MUTED, face=Face.ITALIC)
        self._draw_winners(ui, winners, Point(x, area.bottom - 13), room - 170)
        ui.button(
            "Play again" if won else "Play",
            Box(area.right - 146, area.bottom - 52, 146, 48),
            partial(self._play, challenge),
            key=("challenge", challenge.name),
            words=f"Play {challenge.title}{', won' * won}. {challenge.goal}",
            look="primary" if suggested else "plain",
            icon="play",
            default=suggested,
        )

    def _draw_winners(self, ui: Ui, winners: list[Player], at: Point, room: float) -> None:
        for index, person in reversed(list(enumerate(winners[:_FACES]))):
            draw_portrait(ui.canvas, person, at.shifted(13 + index * 17), 26)
        taken = 17 + 17 * len(winners[:_FACES]) if winners else 0
        words = "Not won yet"
        for most in (4, 3, 2) if winners else ():
            words = roll_call(winners, most)
            if ui.canvas.measure(words, 14) <= room - taken:
                break
        colour = theme.CREAM if winners else theme.MUTED
        ui.canvas.text(words, at.shifted(taken), 14, colour, room=room - taken)

    def _turn(self, page: int) -> None:
        self._page = page

    def _play(self, challenge: Challenge) -> None:
        person = self._people.chosen
        begin(self._app, partial(arrange_challenge, self._game, challenge, person, new_seed()))
