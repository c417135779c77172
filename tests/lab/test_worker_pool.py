"""The work is done by functions of the standard library, which any process can import."""

import math
import multiprocessing
import os
import subprocess
import sys
import time
from threading import Event, Timer

import pytest

from engine.errors import BadFile, UserError
from engine.lab.worker_pool import share_out
from engine.paths import ROOT
from engine.storage.saves import read_save

_BUSY = """
import multiprocessing, time
from engine.lab.worker_pool import share_out
for _ in share_out(time.sleep, iter([0, 600, 0, 600]), 2):
    print(len(multiprocessing.active_children()), flush=True)
"""


@pytest.fixture(autouse=True)
def no_strays():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def test_every_task_is_done_once():
    assert sorted(share_out(math.isqrt, (n * n for n in range(40)), 3)) == list(range(40))


def test_stopping_does_not_wait_for_a_long_task():
    stop = Event()
    Timer(0.2, stop.set).start()
    assert list(share_out(time.sleep, iter([600, 600]), 1, stop)) == []


def test_a_worker_that_dies_is_reported_and_not_waited_for():
    with pytest.raises(UserError, match="A worker process failed"):
        list(share_out(os._exit, iter([1]), 1))


def test_a_workers_error_comes_back_with_its_cause(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        list(share_out(read_save, iter([tmp_path / "gone.json"]), 1))
    with pytest.raises(RuntimeError, match="ValueError"):
        list(share_out(math.isqrt, iter([-1]), 1))


def test_busy_workers_end_when_their_parent_is_killed():
    parent = subprocess.Popen([sys.executable, "-c", _BUSY], cwd=ROOT, stdout=subprocess.PIPE)
    assert [parent.stdout.readline().strip() for _ in range(2)] == [b"2", b"2"]
    parent.kill()
    parent.communicate(timeout=60)  # the output stays open for as long as any worker lives
