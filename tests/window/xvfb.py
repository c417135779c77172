"""A real X server, and the real program on it."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from engine.paths import ROOT
from engine.storage.settings import Settings, save_settings


@contextmanager
def xvfb(size="1280x720"):
    """The environment for programs that are to use a new display."""
    ours, theirs = os.pipe()
    command = ["Xvfb", "-displayfd", str(theirs), "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], pass_fds=[theirs], stderr=subprocess.DEVNULL
    ) as server:
        os.close(theirs)
        try:
            with os.fdopen(ours) as pipe:
                number = pipe.readline().strip()
            environment = {k: v for k, v in os.environ.items() if not k.startswith("SDL_")}
            yield environment | {"DISPLAY": f":{number}", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        finally:
            server.terminate()


def quick_settings(home, **settings):
    save_settings(home / "settings.json", Settings(**{"speed": "instant"} | settings))


def launch(environment, *args, **options):
    return subprocess.Popen([sys.executable, ROOT / "main.py", *args], env=environment, **options)


def xdotool(environment, *args):
    done = subprocess.run(["xdotool", *map(str, args)], env=environment, capture_output=True)
    return done.stdout.decode()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
