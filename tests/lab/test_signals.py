"""A signal at the worst moments of a worker's start: the lab's, and a computer player's."""

import signal
import subprocess
import sys

import pytest

from engine.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")

# A worker imports its parent's script as it starts, under another name.
_SCRIPT = """
import os, signal, sys, threading, time
sys.path.insert(0, sys.argv[1])
user, moment, number = sys.argv[2], sys.argv[3], int(sys.argv[4])

def spawn_then_signal(path, words, files):
    pid = spawn(path, words, files)
    if "--multiprocessing-fork" in words:
        os.kill(os.getpid(), number)
        time.sleep(0.1)
    return pid

if __name__ != "__main__":
    if moment == "importing":
        if number == signal.SIGINT:
            os.kill(os.getpid(), number)  # first, or its parent might end it before it spoke
        os.killpg(0, number)
else:
    from multiprocessing import util
    from engine.bots.thinker import Question, Thinker
    from engine.lab.worker_pool import share_out
    from tests.matches import start

    threading.Thread(target=time.sleep, args=(600,), daemon=True).start()  # as tqdm has
    if moment == "spawned":
        spawn, util.spawnv_passfds = util.spawnv_passfds, spawn_then_signal
    try:
        if user == "lab":
            list(share_out(time.sleep, iter([600]), 1))
        else:
            match = start("line-of-sight", log=["roll 1 1", "enter", "roll 1 2", "roll 2 2"])
            thinker = Thinker(match.setup)
            thinker.answer(Question("hard", match.view(frozenset({0})), match.ask, 0.5))
            time.sleep(600)
    except KeyboardInterrupt:
        time.sleep(0.5)  # for the worker to speak, if it is going to
        sys.exit(130)
"""


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
@pytest.mark.parametrize("moment", ["spawned", "importing"])
@pytest.mark.parametrize("user", ["lab", "thinker"])
def test_a_signal_while_a_worker_starts_ends_both_in_silence(tmp_path, user, moment, stop, status):
    (script := tmp_path / "script.py").write_text(_SCRIPT)
    done = subprocess.run(  # which returns only when every worker has let go of the output
        [sys.executable, script, ROOT, user, moment, str(int(stop))],
        capture_output=True,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (status, "")
