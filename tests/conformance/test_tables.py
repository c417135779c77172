"""What holds on the screen for every game in the catalogue."""

from random import Random

import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.draw.motion import Performance
from engine.draw.sprites import Sprites, art_shape
from engine.rules.asks import Chance, Decision
from engine.rules.match import Match
from engine.scenes.results.replay import ReplayScene
from engine.scenes.results.results import ResultsScene
from engine.storage.saves import open_match
from engine.table.controls import Controls
from engine.ui.document import PICTURE
from engine.ui.focus import Focus
from engine.ui.widgets import Ui
from tests.conformance.cases import option_sets
from tests.matches import CATALOGUE, played, start
from tests.screen import Screen

every_game = pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)


@every_game
def test_several_people_play_by_keyboard_and_resume(game, home):
    players = min(max(game.players[0], 3), game.players[1])
    screen = Screen(start(game.id, players, seed=1), by="keys", size=(640, 360))
    screen.play_on(entries=14 if game.minutes <= 5 else 40)
    screen.press(pygame.K_ESCAPE)
    (save,) = home.glob("saves/*.json")
    resumed = open_match(save, CATALOGUE)
    assert resumed.log == screen.match.log

    screen, entries = Screen(resumed, size=(640, 360)), len(resumed.log)
    screen.play_on(entries=entries + 5)
    assert len(resumed.log) > entries or resumed.ending


@every_game
def test_undo_takes_back_a_choice_on_the_screen_and_on_disk(game, home):
    options = {
        "donkey-kong": {"ladders": "climb"},
        "paperboy": {"seconds": "0", "hands": "open"},
        "race": {"tokens": "2"},
    }
    whole = played(game.id, ["normal"] * game.players[0], options.get(game.id), seed=1, limit=120)
    match = start(game.id, game.players[0], options.get(game.id), seed=1)
    for entry in whole.log:
        match.play(entry)
        waits = isinstance(match.ask, Decision | Chance) and match.ask.seat is not None
        if waits and match.undo_point() == len(match.log) - 1:
            break
    else:
        assert game.id == "season-salad", "only there does every choice end in a draw or a reveal"
        return
    log = list(match.log)
    before, screen = Screen(Match(match.setup, log[:-1])), Screen(match)
    for each in (before, screen):
        each.wait(0.6)
    screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    screen.wait(0.6)
    assert match.log == log[:-1]
    assert [open_match(path, CATALOGUE).log for path in home.glob("saves/*.json")] == [log[:-1]]
    assert screen.keys == before.keys


@every_game
def test_the_end_leads_to_the_results_the_replay_and_a_rematch(game):
    whole = played(game.id, ["normal"] * game.players[0], seed=2)
    screen = Screen(start(game.id, game.players[0], seed=2, log=whole.log[:-2]))
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)
    names = screen.match.setup.names

    screen.choose("aside")
    assert screen.keys == ["aside"]
    screen.choose("aside")
    screen.choose("Watch the replay")
    assert isinstance(screen.scene, ReplayScene)
    replay = screen.scene.presenter
    screen.press(pygame.K_END)
    assert replay.at == len(screen.match.log)
    screen.choose("step-back")
    assert replay.at == len(screen.match.log) - 1
    screen.press(pygame.K_HOME, pygame.K_ESCAPE)

    screen.choose("Rematch")
    assert screen.match.setup.names == (*names[1:], names[0])


@every_game
@pytest.mark.parametrize("most", [False, True], ids=["fewest", "most"])
def test_every_kind_of_event_is_animated_with_sounds_that_exist(game, most):
    options = option_sets(game)[-3 if len(game.options) > 1 else -1] if most else {}
    match = played(game.id, ["normal"] * game.players[most], options, seed=3)
    screen, sprites, seen = Screen(Match(match.setup)), Sprites(), {}
    presenter, rng = screen.game.presenter, Random(0)
    presenter.match = match
    for at in range(1, len(match.positions)):
        seen.setdefault(frozenset(map(type, match.positions[at].events)), []).append(at)
    for at in (rng.choice(places) for places in seen.values()):
        presenter.at = at - 1
        presenter.look(frozenset({rng.randrange(len(match.setup.players))}))
        presenter.jump(at - 1)
        after, table = match.view(presenter.eyes, at), presenter.table
        for event in match.events(presenter.eyes, at):
            performance = Performance(table.animate(event, after), screen.app.speaker.play)
            for frame in range(400):
                performance.holding = False  # somebody goes on
                if performance.advance(0.25) is not None:
                    break
                if frame < 4:
                    canvas = Canvas(sprites, (508, 328), 0.5)
                    table.draw(canvas, Controls(Ui(canvas, Focus())))
                    table.effects.draw(canvas)
            else:
                pytest.fail(f"{event} is animated for more than 100 seconds")
    assert screen.heard


@every_game
def test_a_waiting_table_draws_nothing_and_says_what_to_do(game):
    screen = Screen(start(game.id, game.players[0], seed=4))
    while not isinstance(screen.game.session.open_ask, Decision | Chance):
        screen.settle()
        if not isinstance(screen.game.session.open_ask, Decision | Chance):
            screen.act()
    if isinstance(ask := screen.game.session.open_ask, Decision) and not ask.moves:
        screen.look()  # Space never looks, so until then nothing has the focus
    screen.wait(1)
    ask = screen.game.session.open_ask
    assert screen.table.prompt(ask)
    assert screen.scene.focus.spot, "nothing has the focus"
    assert not any(screen.shell.frame([], 0.1) for _ in range(20))


@every_game
def test_the_help_page_has_pictures_and_the_library_a_cover(game):
    pictures = PICTURE.findall(game.help.read_text(encoding="utf-8"))
    assert pictures
    assert all(art_shape(name) for _, name in pictures)
    assert art_shape(game.cover) == (480, 300)
    assert all(art_shape(box.cover)[0] == 480 for box in game.boxes)
