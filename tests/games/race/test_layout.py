import os
from collections import Counter
from random import Random

import pytest

from engine.boards.bundle import write_bundle
from engine.boards.carrying import carried
from engine.boards.problems import BadMap
from engine.errors import BadRequest
from engine.lab.playout import play_out
from engine.paths import MAPS
from engine.rules.asks import Decision
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.storage.saves import open_match, write_save
from engine.table.snapshot import snapshot
from engine.workshop import overlay
from games.race.rules.cards import cards_of
from games.race.rules.course import Branch, Card, Course, Effects, Layout
from games.race.rules.dice import Dice
from games.race.rules.reach import dead_end
from games.race.rules.wording import describe
from tests.games.race.invariants import check
from tests.games.race.maps import any_map, any_options, centre, line, load, strip
from tests.matches import CATALOGUE, played, setup_for

MAPS_TRIED = 1500 if os.environ.get("PARLOUR_THOROUGH") else 40
DRAWS = {3: {"card": True}}
WALL = [(place, 1) for place in range(8, 14)]  # six slides in a row
CARDS = [("Café, at last", Card(2, -3)), ("Wait; rest", Card(1, 0, 1, True))]


def messages(board):
    with pytest.raises(BadMap) as raised:
        load(board)
    return [problem.located("") for problem in raised.value.problems]


def test_a_gap_in_the_path_gets_one_message():
    assert messages(strip(9, {4: None})) == [
        ': layer "Course", object 10: the path has a gap at column 4, row 1, where it is on no '
        "space. Put a space there, or move the line."
    ]


def test_a_jump_to_nowhere_gets_one_message():
    assert messages(strip(9, jumps=[(2, (400, 200))])) == [
        ': layer "Course", object 12: the jump\'s end (column 6, row 3) is on no space. '
        "Move it onto a space of the path or of a branch."
    ]


def test_a_finish_that_these_dice_cannot_reach_gets_one_message():
    assert messages(strip(20, jumps=WALL)) == [
        ': layer "Course", object 8: a token on 7 can never reach the finish with 1 die of 6 '
        "faces, since every way on leads back. Clear a space ahead of it, or change the dice."
    ]


def test_a_bad_row_of_cards_gets_one_message():
    assert messages(strip(9, DRAWS, cards="text,move\nOn,2\n\nBack,far\n")) == [
        ': cards.csv, row 4: the card\'s move is "far". Make it a whole number from -99 to 99.'
    ]


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (strip(9, dice=2, finish="exact"), "object 9: a token on 8 can never reach the finish"),
        (strip(9, enter=7), "object 1: a token needs 7 to leave the start"),
        (strip(9, enter=18, dice=3), "once in 216 rolls"),
        (strip(9, {2: {"move": 1, "repeat": True}}), 'object 3: the space has both "move"'),
        (strip(9, {2: {"move": 1}}, jumps=[(2, 5)]), 'begins on a space that has "move"'),
        (strip(9, jumps=[(2, 5), (2, 6)]), "another jump begins on the same space"),
        (strip(9, jumps=[(9, 2)]), "begins on the finish"),
        (strip(9, jumps=[(2, (160, 100))]), "ends on the space where it begins"),
        (strip(9, more=[line("path", [centre(1), centre(3)])]), "second path"),
        (strip(9, more=[line("branch", [centre(1), centre(3)])]), "runs into another way"),
        (strip(9, branches=[(1, 2, 5)], more=[line("branch", [centre(2), (150, 30)])]), "off the"),
        (strip(9, DRAWS), "object 4: the space draws a card, and the map has none"),
        (strip(9, DRAWS, cards="words\nHello"), 'cards.csv: no column is headed "text"'),
        (strip(9, DRAWS, cards="text\n"), "cards.csv: there are no cards"),
        (strip(9, DRAWS, cards="text,move\n,2"), "row 2: the card has no text"),
        (strip(9, DRAWS, cards="text,again\nHi,maybe"), "row 2: the card's again"),
        (strip(9, DRAWS, cards="text,count\nHi,1.000"), "row 2: the card's count"),
        (strip(9, DRAWS, cards="text,count\nHi,1.5"), "row 2: the card's count"),
        (strip(9, DRAWS, cards="text,move\nOn, on,2"), "row 2: the row has more cells"),
        (strip(9, DRAWS, cards='text,move\n"On,2\nOff,3\n'), "row 2: the row never ends"),
        (strip(9, DRAWS, cards="text,move,Move\nOn,1,2"), "row 1: two columns are headed"),
        (strip(9, DRAWS, cards=b"PK\x03\x04"), "Save it as CSV"),
    ],
)
def test_any_other_mistake_gets_one_message(board, words):
    (message,) = messages(board)
    assert words in message


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (strip(9, {9: {"move": -2}}), "do nothing on the start and the finish"),
        (strip(9, DRAWS, cards="text,count\nHi,2\nTotal,2"), "a row of totals is no card"),
        (strip(9, cards="text\nHi"), "no space draws the cards"),
        (strip(9, DRAWS, cards="text,moves\nHi,2"), 'Did you mean "move"?'),
    ],
)
def test_what_is_ignored_gets_a_warning(board, words):
    (warning,) = load(board).warnings
    assert words in warning.message


@pytest.mark.parametrize(
    "board",
    [
        strip(20, jumps=WALL, faces=8),
        strip(20, jumps=[*WALL, (2, 15)]),
        strip(20, DRAWS, jumps=WALL, cards="text,move\nFly,12"),
        strip(20, jumps=WALL, branches=[(7, 2, 14)]),
        strip(9, {8: {"move": 1}}, dice=2, finish="exact"),
    ],
    ids=["a larger die", "a ladder", "a card", "a branch", "a last push"],
)
def test_anything_that_gets_a_token_past_a_dead_end_counts(board):
    assert not load(board).warnings


@pytest.mark.parametrize(
    "data",
    [
        'text,count,move,miss,again\n"Café, at last",2,-3,,\nWait; rest,,,1,yes'.encode(),
        "\ufeffText;Count;Move;Miss;Again\r\nCafé, at last;2,0;\u22123;0;FALSCH\r\n"
        '"Wait; rest";1;0;+1;WAHR\r\n;;;;'.encode(),
        "sep=,\rMy cards,,\r\r again , miss ,move,count,text\r"
        'no,,-3.0,2,"Café,\rat last"\rx,1,,,Wait; rest'.encode("cp1252"),
        "text\tcount\tmove\tmiss\tagain\nCafé, at last\t2E+00\t-3\nWait; rest\t\t\t1\tTRUE".encode(
            "utf-16"
        ),
    ],
    ids=["plain", "German Excel", "old and untidy", "Unicode text"],
)
def test_cards_read_the_same_however_they_were_saved(data):
    plan = load(strip(9, DRAWS, cards=data))
    assert (cards_of(plan.board), plan.warnings) == (CARDS, ())


def test_in_a_single_column_a_comma_is_part_of_the_text():
    plan = load(strip(9, DRAWS, cards='text\nWell, well\n"So, so"'))
    assert [text for text, _ in cards_of(plan.board)] == ["Well, well", "So, so"]


def test_the_fingerprint_follows_what_a_card_does_and_not_what_it_says():
    rows = ("Hop,1", "Skip,1", "Hop,2")
    hop, skip, far = (load(strip(9, DRAWS, cards=f"text,move\n{r}")).fingerprint for r in rows)
    assert hop == skip != far


def test_a_save_outlives_its_cards_and_keeps_the_dice_that_its_board_needs(tmp_path):
    bundle = strip(20, DRAWS, jumps=WALL, cards="text\nCafé".encode("cp1252"), faces=8)
    match = played("race", ["easy"] * 2, board=write_bundle(bundle, tmp_path / "map"))
    write_save(tmp_path / "save.json", match.setup, match.log, finished=True)
    (tmp_path / "map" / "cards.csv").unlink()
    opened = open_match(tmp_path / "save.json", CATALOGUE)
    assert opened.positions == match.positions
    assert cards_of(opened.setup.plan.board) == [("Café", Card())]


@pytest.mark.parametrize("path", sorted(MAPS.glob("race*.tmx")), ids=lambda path: path.stem)
def test_a_shipped_board_has_its_own_words_and_a_save_carries_them(path):
    plan = load(path)
    board, copy = plan.board, load(carried(plan)).board
    assert board.blurb and board.story and not plan.warnings
    assert (copy.title, copy.blurb, copy.story) == (board.title, board.blurb, board.story)


def test_the_workshop_numbers_a_space_as_the_game_does_and_tells_what_is_set():
    board = load(strip(9, {3: {"move": 2, "safe": True}})).board
    assert overlay.describe(board, board.spaces[3]).startswith("Move 2, miss 0, safe, step 3 of")


def test_a_board_with_too_many_ways_to_check_is_refused_and_not_waited_for():
    branches = tuple(Branch(11 * n, (301 + n,), 11 * n + 3 + n % 7) for n in range(26))
    spaces = tuple(Effects(repeat=place not in (0, 300)) for place in range(327))
    stuck = dead_end(Course(Layout(spaces, 300, branches), "bounce"), Dice(4, 20, 0, 0))
    assert "too many ways to be checked" in stuck.reason


def fate(rng, drawn):
    try:
        plan = load(any_map(rng))
    except BadMap as error:
        assert error.__cause__ is None, "the survey did not foresee this"
        return "refused"
    seats = rng.choices(["random", "easy", "normal"], k=rng.randint(2, 6))
    try:
        setup = setup_for("race", seats, any_options(rng), seed=rng.randrange(99), board=plan)
    except BadRequest:
        setup = setup_for("race", seats, board=plan)
    log, ending = play_out(setup, setup.make_rules())
    assert ending
    match = Match(setup, log[:300])
    for position in match.positions:
        check(match.rules, state := position.state)
        if isinstance(ask := position.ask, Decision) and ask.moves[1:]:
            assert len({describe(match.rules, state, move) for move in ask.moves}) == len(ask.moves)
            assert len(setup.game.workings.explain(match.rules, state, ask, ask.moves[-1])) <= 170
    if drawn:
        snapshot(match, PUBLIC, (320, 180))
    return "played"


def test_a_map_that_passes_the_check_plays_to_an_end_under_any_options_that_may_start():
    fates = Counter()
    for seed in range(MAPS_TRIED):
        try:
            fates[fate(Random(seed), drawn=seed % 8 == 0)] += 1
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
    print(dict(fates))
    assert fates["played"] > fates["refused"] > 0
