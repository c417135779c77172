from tests.matches import playtest

GAME = "line-of-sight"


def test_normal_beats_random():
    assert playtest(GAME, ["normal", "random"], 300, rotate=True).wins[0] > 0.56 * 300
