"""`parlour print`"""

from pypdf import PdfReader


def test_it_prints_for_the_most_players_and_says_when_it_replaces_a_file(parlour, tmp_path):
    out = tmp_path / "new" / "dice.pdf"
    status, _, said = parlour("print", "liars-dice", "--out", out, "--paper", "Letter")
    assert (status, said) == (0, f"{out} has 2 pages, for up to 8 players.\n")
    assert [round(side) for side in PdfReader(out).pages[0].mediabox[2:]] == [612, 792]
    _, _, said = parlour("print", "liars-dice", "--out", out, "--seats", "human,easy,easy")
    assert "for up to 3 players. It replaces the file that was there." in said


def test_it_never_takes_the_place_of_a_file_of_another_kind(parlour, tmp_path):
    for name, reason in (("notes.txt", "not a .txt file"), ("notes", "no PDF document")):
        (out := tmp_path / name).write_text("mine")
        status, _, said = parlour("print", "liars-dice", "--out", out)
        assert (status, out.read_text()) == (2, "mine")
        assert reason in said
