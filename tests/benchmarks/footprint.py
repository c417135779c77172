"""The real program under Xvfb at 1080p: time to a drawn library, idle CPU, and memory.

It reads /proc, so it runs on Linux only.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from engine.paths import ROOT
from tests.matches import CATALOGUE
from tests.window.xvfb import launch, quick_settings, xvfb

BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("Bare", (1600, 900), resizable=True, allow_high_dpi=True)
window.get_surface().fill("#204040")
window.flip()
os._exit(0)
"""

LIBRARY = """
import os, main
from engine.shell.window import Window
show = Window.show
Window.show = lambda *args: (show(*args), os._exit(0))
main.main([])
"""

# The end of a hundred games in one shell, through every title in turn, at five frames a second.
MARATHON = """
from pathlib import Path
from engine.rules.match import Match
from engine.scenes.results.results import ResultsScene
from tests.matches import CATALOGUE, played
from tests.screen import Screen
screen, games = Screen(size=(1920, 1080), speed="normal", threaded=True), [*CATALOGUE]
def frame():
    screen.send(seconds=0.2)
    screen.shell.finish()
for number in range(100):
    game = games[number % len(games)]
    whole = played(game.id, ["easy"] * game.players[1], seed=number)
    screen.open(Match(whole.setup, whole.log[:-25]))
    while not isinstance(screen.scene, ResultsScene):
        frame()
    for _ in range(5):
        frame()
    screen.choose("Library")
    for _ in range(5):
        frame()
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    if number % 13 == 12 or number == 99:
        now, peak = (int(status[name].split()[0]) // 1024 for name in ("VmRSS", "VmHWM"))
        print(f"after {number + 1} games: {now} MB, peak {peak} MB", flush=True)
"""


def seconds_to_run(code, environment):
    started = time.perf_counter()
    command = [sys.executable, "-c", code]
    subprocess.run(command, env=environment, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def cpu_seconds(pid):
    """Of every thread, to the nanosecond."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def start(display):
    folder = display["PARLOUR_HOME"]  # finding the platform's own folders takes time too
    display = display | {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "CACHE")}
    del display["PARLOUR_HOME"]
    seconds_to_run(LIBRARY, display)  # which fills the cache of pictures
    pairs = [[seconds_to_run(code, display) for code in (BARE, LIBRARY)] for _ in range(31)]
    bare, library = (median(times) for times in zip(*pairs, strict=True))
    print(f"start: {library:.3f} s, bare window {bare:.3f} s, ratio {library / bare:.2f}")


def idle(display):
    quick_settings(Path(display["PARLOUR_HOME"]))  # so that any deal is over
    for game in CATALOGUE:
        with launch(display, "play", game.id, "--seed", "1") as program:
            time.sleep(3)
            before = cpu_seconds(program.pid)
            time.sleep(5)
            print(f"{game.id:<28}waiting: {(cpu_seconds(program.pid) - before) / 5:.1%} of a core")
            program.kill()


def memory(display):
    subprocess.run([sys.executable, "-c", MARATHON], env=display, cwd=ROOT, check=True)


def main(*parts):
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PARLOUR_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a user's Python keeps its bytecode
        with xvfb("1920x1080") as display:
            for part in (start, idle, memory):
                if not parts or part.__name__ in parts:
                    part(display)


if __name__ == "__main__":
    main(*sys.argv[1:])
