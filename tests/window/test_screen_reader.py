"""The real program, heard and worked through AT-SPI on a bus of the test's own."""

import time
from contextlib import closing, contextmanager

import pytest

from engine.input.taps import PAUSE
from engine.storage.saves import open_match, read_save
from tests.machine import needs
from tests.matches import CATALOGUE
from tests.window.test_real_window import focus_window
from tests.window.xvfb import eventually, launch, quick_settings, xdotool, xvfb

pytestmark = needs("Xvfb", "xdotool", "dbus-daemon", "/usr/libexec/at-spi-bus-launcher")


@contextmanager
def listening(home, *arguments):
    """The reader is switched on once the program is running."""
    from tests.window.atspi import Reader, private_bus

    quick_settings(home)
    with (
        xvfb() as display,
        private_bus(display) as environment,
        closing(Reader(environment)) as reader,
        launch(environment, *arguments) as program,
    ):
        try:
            focus_window(display)
            reader.switch(on=True)
            yield reader, lambda *keys: xdotool(display, "key", *keys)
        finally:
            program.terminate()
    assert program.returncode == 0


def test_a_game_is_played_to_its_results_through_at_spi(home):
    arguments = "play", "tic-tac-foot", "--seats", "human,random", "--set", "line=3", "--seed", "1"
    with listening(home, *arguments) as (reader, press):
        flip = eventually(lambda: reader.nodes().get("Flip"))
        eventually(lambda: reader.focused(flip))
        undo = reader.nodes()["Undo"]
        assert reader.get(undo, "Description").startswith("Unavailable: There is nothing")
        eventually(lambda: "Ruby: Flip the coin" in reader.heard)
        press("F4")
        eventually(lambda: "3 in a row win" in reader.heard)

        reader.switch(on=False)
        eventually(lambda: not reader.nodes())
        reader.switch(on=True)

        def choices():
            nodes = reader.nodes()
            return [(n, nodes[n]) for n in nodes if n in ("Flip", "Rematch") or ", empty" in n]

        while (choice := eventually(choices)[0])[0] != "Rematch":
            heard = reader.heard
            reader.click(choice[1])
            eventually(lambda heard=heard: reader.heard != heard)
        heard = reader.heard

    (save,) = (home / "saves").glob("*.json")
    match = open_match(save, CATALOGUE)
    assert match.ending
    for remark in match.history(frozenset()):
        assert remark.text in heard
        heard = heard.partition(remark.text)[2]
    assert match.setup.verdict(match.ending.winners) in heard


@pytest.mark.parametrize("missing", ["accesskit", "the bus"])
def test_parlour_runs_without(missing, home, tmp_path):
    quick_settings(home)
    lacking = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path / 'no-bus'}"}
    if missing == "accesskit":
        (tmp_path / "accesskit.py").write_text("raise ImportError")
        lacking["PYTHONPATH"] = str(tmp_path)
    with xvfb() as display, launch(display | lacking, "play", "tic-tac-foot") as program:
        try:
            focus_window(display)

            def flipped():
                time.sleep(PAUSE * 1.5)
                xdotool(display, "key", "space")
                return any(read_save(path).log for path in (home / "saves").glob("*.json"))

            eventually(flipped)
        finally:
            program.terminate()
    assert program.returncode == 0
