"""The menus, as a screen reader has them."""

import subprocess
import sys

import pytest

from engine.access.nodes import Nodes
from engine.access.signs import in_words
from engine.input.commands import Aim, Do
from engine.paths import ROOT
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.setup.setup import SetupScene
from tests.evenings import begun, record
from tests.listener import Listener
from tests.matches import CATALOGUE, played, start
from tests.screen import Screen


def setting_up():
    listener = Listener()
    app = listener.screen.app
    app.stack.push(SetupScene(app, CATALOGUE["tic-tac-foot"]))
    listener.wait()
    return listener


def test_a_chooser_has_a_value_that_a_reader_can_step():
    listener = Listener()
    assert listener.choose("Settings")[0] == "Settings"
    assert (listener.find("Volume").role, listener.find("Volume").value) == ("chooser", "70%")
    listener.choose("Volume", Do.RIGHT)
    assert listener.focused.words == "Volume, 80%"


def test_a_control_says_whether_it_is_chosen_and_why_it_is_unavailable():
    listener = setting_up()
    assert (listener.find("Family").chosen, listener.find("Original").chosen) == (True, False)
    assert listener.find("Remove Sprocket").refusal == "It takes 2 to play."


def test_a_field_has_its_text_and_is_left_by_a_readers_click():
    listener = setting_up()
    listener.choose("Name: Ruby")
    listener.screen.type("Zoë")
    assert (listener.focused.role, listener.focused.value) == ("field", "Zoë")
    assert Nodes().tree(listener.outline, ()).focus
    listener.choose("Original")
    assert "Name: Zoë" in listener.names and listener.find("Original").chosen


def test_an_action_on_a_control_that_has_gone_chooses_no_other():
    listener = Listener()
    listener._asked.append(Aim("gone", Do.ACT))
    assert listener.wait() == [] and listener.outline.title == "Parlour"


def test_help_is_read_in_whole_paragraphs_to_its_end():
    listener = Listener(start("tic-tac-foot"))
    assert listener.press("f1")[-1] == "F7 reads this screen."
    read = listener.press("f7")
    assert "The arrows and Tab move the ring." in read
    assert read[1] == "Keys for a screen reader" and read[-1].startswith("Esc pauses")
    assert any(line.startswith("Pictures: ") for line in read)


def test_the_history_is_whole_and_the_results_are_read_by_rows():
    whole = played("line-of-sight", ["easy"] * 2)
    early = Match(start("line-of-sight", 2).setup, whole.log[:80])
    listener = Listener(early)
    listener.choose("History")
    assert listener.outline.texts[::-1] == [remark.text for remark in early.history(PUBLIC)]
    listener.screen.open(whole)
    listener.wait()
    (winner,) = whole.ending.winners
    row = f"Winner: {whole.setup.names[winner]}, {whole.standings[winner].text}"
    assert row in listener.outline.texts


def test_the_scoreboard_is_read_by_rows():
    evening, listener = begun(), Listener()
    record(evening, (2, 1, 3, 4))
    listener.screen.app.stack.push(ScoreboardScene(listener.screen.app, evening))
    listener.screen.wait(1)
    assert "Place 1: Bob, 6 points, with 6 from Liar's Dice" in listener.outline.texts


def test_a_warning_is_announced():
    listener = Listener()
    listener.screen.app.notices.warn("The disk is full.")
    assert listener.wait() == ["The disk is full."]


def test_a_reader_changes_no_pixel():
    plain, heard = Screen(size=(640, 360)), Listener().screen
    for screen in (plain, heard):
        screen.open(start("tic-tac-foot"))
        screen.wait(1)
    assert plain.pixels() == heard.pixels()


def test_without_a_reader_nothing_is_loaded_for_one():
    script = (
        "import sys, engine.shell.window; from tests.screen import Screen; Screen();"
        "print({'accesskit', 'engine.access.outlining'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "set()\n", done.stderr


def test_the_results_are_told_in_sentences_from_the_verdict_to_the_awards():
    whole = played("tic-tac-foot", ["easy"] * 2, {"line": "3"})
    listener = Listener(whole)
    heard = listener.heard[listener.heard.index(whole.setup.verdict(whole.ending.winners)) :]
    kinds = [line.split()[0] for line in heard]
    assert kinds.index("Winner:") < kinds.index("Place") < kinds.index("The")
    assert any(line.startswith("The award “") for line in heard)
    assert "Marks in the best open line" not in listener.outline.texts
    assert listener.choose("Show how the throws fell")[0].startswith("Of ")


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Ash – Cove: +7", "Ash to Cove: plus 7"),
        ("a ×5 landing on a 5×5 grid", "a times 5 landing on a 5 by 5 grid"),
        ("−$20 · -3 points · 2–4 players", "minus $20, minus 3 points, 2 to 4 players"),
        ("Ctrl+Z, face-up, 2026-01-02", "Ctrl+Z, face-up, 2026-01-02"),
    ],
)
def test_signs_are_said_as_words(written, said):
    assert in_words(written) == said
