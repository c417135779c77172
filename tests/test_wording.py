from engine.wording import counted, listed, told_apart


def test_counts_agree_with_their_nouns():
    assert [counted(n, "well") for n in (0, 1, 2)] == ["0 wells", "1 well", "2 wells"]
    assert [counted(n, "die", "dice") for n in (1, 2)] == ["1 die", "2 dice"]


def test_lists_of_any_length_read_as_english():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_only_names_that_are_alike_are_numbered():
    assert told_apart(["a", "b", "a"], "card") == ["a, card 1", "b", "a, card 2"]
