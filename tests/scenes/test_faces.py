"""Portraits and speech bubbles at the table."""

import pygame
import pytest
from msgspec.structs import replace

from engine.draw import fonts
from engine.draw.canvas import Canvas
from engine.draw.painter import painted
from engine.draw.portraits import draw_portrait
from engine.draw.sprites import Sprites
from engine.rules.cast import CAST, FACES
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.rules.reactions import Reaction
from engine.rules.voices import VOICES, Cue
from engine.storage.settings import Settings
from engine.table.presenter import Presenter
from engine.table.speech import BUBBLE, Bubble, Speech, draw_bubble
from tests.faces import ANN, reactions, with_cast
from tests.matches import played, start
from tests.scenes.test_layout import faults
from tests.screen import Screen

SMALL = (960, 540)


def portrait(name):
    canvas = Canvas(Sprites(), (40, 40), 1)
    draw_portrait(canvas, replace(ANN, portrait=name), canvas.box.centre, 40)
    return pygame.image.tobytes(painted((40, 40), canvas.marks), "RGB")


def saying(presenter):
    return (bubble := presenter.speech.bubble) and bubble.reaction


def test_every_face_is_drawn_and_an_unknown_one_is_shown_by_the_emblem():
    assert len({portrait(name) for name in (*FACES, "")}) == 21
    assert portrait("unicorn") == portrait("../lamp") == portrait("")


@pytest.mark.parametrize("text_scale", [1, 1.25])
def test_every_line_fits_its_bubble(text_scale, monkeypatch):
    written, render = [], fonts.render
    monkeypatch.setattr(
        fonts, "render", lambda line, *a: written.append(line.text) or render(line, *a)
    )
    for each in CAST:
        for cue, lines in VOICES[each.portrait].items():
            for line in lines:
                canvas = Canvas(Sprites(), SMALL, 0.75)
                canvas.text_scale = text_scale
                draw_bubble(
                    canvas, Bubble(Reaction(0, cue, line), 1, 1), replace(ANN, portrait=""), BUBBLE
                )
                assert " ".join(written) == line
                written.clear()


@pytest.mark.parametrize("game", ["tic-tac-foot", "supreme-oil-monger"], ids=["sidebar", "wide"])
def test_a_bubble_comes_and_goes_and_touches_neither_the_stage_nor_the_spots(game):
    match = with_cast(start(game), ANN)
    talking, quiet = (Screen(Match(match.setup), size=SMALL, reactions=on) for on in (True, False))
    for screen in (talking, quiet):
        screen.wait(1, 0.25)
    assert saying(talking.game.presenter).cue is Cue.START
    assert not saying(quiet.game.presenter)
    stage = pygame.Rect(0, 0, 960 if talking.table.wide else 762, 492)
    stages = {
        pygame.image.tobytes(s.shell.screen.subsurface(stage), "RGB") for s in (talking, quiet)
    }
    assert len(stages) == 1
    assert talking.pixels() != quiet.pixels()
    assert [(s.key, s.area) for s in talking.spots] == [(s.key, s.area) for s in quiet.spots]
    assert not [*faults(talking)]
    for screen in (talking, quiet):
        screen.wait(4, 0.25)
    assert talking.pixels() == quiet.pixels()


def test_a_bubble_comes_and_goes_in_a_wide_bar_while_nothing_else_changes():
    screen = Screen(with_cast(start("supreme-oil-monger")), size=SMALL, speed="normal")
    screen.game.session.advance = lambda seconds: False
    screen.wait(1, 0.25)
    shown = screen.pixels()
    screen.wait(4, 0.25)
    assert screen.pixels() != shown


@pytest.mark.parametrize(("reduced", "frames"), [(False, range(20, 28)), (True, [1])])
def test_a_bubble_asks_for_frames_only_as_it_comes_and_goes(reduced, frames):
    speech = Speech(Settings(reduced_motion=reduced))
    speech.say(Reaction(0, Cue.GAIN, "Boing!"))
    assert sum(speech.advance(1 / 60) for _ in range(600)) in frames


def test_only_the_last_word_cuts_a_line_short():
    speech, cues = Speech(Settings()), (Cue.GAIN, Cue.LEAD, Cue.WIN)
    shown = [speech.say(Reaction(0, cue, "")) or speech.bubble.reaction.cue for cue in cues]
    assert shown == [Cue.GAIN, Cue.GAIN, Cue.WIN]


def test_a_reaction_waits_for_its_animation_survives_a_skip_and_is_dropped_by_a_seek():
    match = with_cast(played("donkey-kong", ["easy"] * 2, seed=1))
    at, expected = [*reactions(match).items()][2]
    presenter = Presenter(match, PUBLIC, at - 1, Settings(), lambda sound: None)
    presenter.step()
    presenter.advance(0.05)
    assert not saying(presenter)
    presenter.skip()
    presenter.look(frozenset({0}))
    assert saying(presenter) == expected
    presenter.jump(at)
    assert not saying(presenter)


def test_the_last_word_stays_long_enough_to_be_read():
    whole = with_cast(played("tic-tac-foot", ["easy"] * 2, seed=1))
    screen = Screen(Match(whole.setup, whole.log[:-1]), size=(640, 360), speed="normal")
    while not (screen.match.ending and not screen.game.presenter.busy):
        screen.wait(0.25, 0.25)
    screen.wait(2, 0.25)
    assert screen.scene is screen.game
    assert saying(screen.game.presenter).cue in (Cue.WIN, Cue.LOSS, Cue.DRAW)


def test_a_resumed_game_does_not_say_its_last_line_again():
    match = with_cast(played("donkey-kong", ["easy"] * 2, seed=1))
    at = [*reactions(match)][2]
    assert not saying(Presenter(match, PUBLIC, at, Settings(), lambda sound: None, live=True))


def test_a_seat_that_is_handed_over_is_marked_and_keeps_room_for_its_name():
    match = played("donkey-kong", ["easy"] * 2, seed=1, limit=9)
    away = replace(ANN, name="W" * 12, kind="easy", away=True)
    screen = Screen(with_cast(match, away, away), size=SMALL, text_size="double")
    keys = screen.shell.sprites._surfaces
    assert any(getattr(key[0], "text", "") == "AWAY" for key in keys)
    assert not [*faults(screen)]
