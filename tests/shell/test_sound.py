import pygame

from engine.shell.speaker import Speaker
from engine.storage.settings import Settings


def test_with_no_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Speaker(Settings()).sound(["parlour/win"])
    assert pygame.mixer.get_init() is None


def test_a_sound_plays_unless_it_is_muted():
    settings = Settings(muted=True)
    speaker = Speaker(settings)
    pygame.mixer.quit()
    speaker.sound(["parlour/win"])
    assert pygame.mixer.get_init() is None
    settings.muted = False
    speaker.sound(["parlour/win"])
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
