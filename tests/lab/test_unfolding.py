"""Each figure against a count made another way."""

import json
from itertools import pairwise, product
from random import Random
from statistics import mean, stdev
from types import SimpleNamespace

import pytest

from engine.lab.figures import FIGURES
from engine.lab.playout import play_out
from engine.lab.statistics import Mean, Ratio
from engine.lab.story import Observer
from engine.lab.unfolding import Unfolding
from engine.rules.asks import Decision, Ending, Race, flip
from engine.rules.controller import OpenBook, Standing
from engine.storage.saves import open_match
from main import main
from tests.conformance.cases import some_tables
from tests.matches import CATALOGUE, setup_for


class Unnumbered(OpenBook):
    """Rules whose states are written out by the test, as (turn, scores, seats that are out)."""

    def standings(self, view):
        return tuple(Standing(score, "") for score in view[1])


class Scripted(Unnumbered):
    def turn_number(self, state):
        return state[0]

    def seats_out(self, state):
        return state[2]


def story(scores, winners, *, asks=None, out_after=None, turn="turn", rules=None, setting_up=()):
    """`scores` are those after each turn, and `asks` what each turn asked for."""
    level = (0,) * len(scores[0])
    trail = [((0, level, ()), ask) for ask in setting_up]
    for over, before in enumerate([level, *scores[:-1]]):
        out = (1,) if out_after and over >= out_after else ()
        trail += [((over + 1, before, out), ask) for ask in (asks[over] if asks else [flip()])]
    ending = Ending(winners, len(scores))
    trail.append(((len(scores) + 1, scores[-1], (1,) if out_after else ()), ending))
    setup = SimpleNamespace(players=level, game=SimpleNamespace(turn=turn))
    return Observer(setup, rules or Scripted()).story(trail, ending)


def values(*stories):
    found = {figure.name: figure.estimate(Unfolding.of(stories)) for figure in FIGURES}
    return {name: estimate and estimate.value for name, estimate in found.items()}


def test_the_best_of_three_coins_has_the_figures_that_can_be_worked_out():
    stories = []
    for coins in product((0, 1), repeat=3):
        thrown = coins[:2] if coins[0] == coins[1] else coins
        scores = [(thrown[:n].count(0), thrown[:n].count(1)) for n in range(1, len(thrown) + 1)]
        stories.append(story(scores, (thrown[-1],)))
    assert values(*stories) == {
        "first_leader_wins": 3 / 4,
        "halfway_leader_wins": 3 / 4,
        "lead_changes": 1 / 4,
        "margin": 3 / 2,
        "choices": 0,
        "early_outs": 0,
    }


def test_a_lead_changes_only_when_another_seat_has_it_alone():
    assert values(story([(1, 0), (1, 1), (2, 1)], (0,)))["lead_changes"] == 0
    assert values(story([(1, 0), (1, 1), (1, 2), (3, 2)], (0,)))["lead_changes"] == 2


def test_games_in_which_nobody_led_alone_are_left_out():
    level = story([(1, 1, 0), (2, 2, 0)], (0, 1))
    assert values(level)["first_leader_wins"] is values(level)["halfway_leader_wins"] is None
    assert values(level, story([(1, 0, 0), (2, 0, 0)], (0,)))["first_leader_wins"] == 1


def test_a_joint_win_is_a_win_and_a_draw_is_not():
    joint, drawn = (values(story([(1, 0, 0), (3, 3, 1)], won)) for won in ((0, 1), ()))
    assert (joint["first_leader_wins"], joint["margin"]) == (1, 2)
    assert (drawn["first_leader_wins"], drawn["margin"]) == (0, None)


def test_half_of_an_odd_number_of_turns_is_rounded_down():
    scores = [(0, 1), (2, 1), (2, 3), (2, 4), (2, 5)]
    assert values(story(scores, (1,)))["halfway_leader_wins"] == 0
    assert values(story([(1, 0)], (0,)))["halfway_leader_wins"] is None


@pytest.mark.parametrize(("turns", "after", "early"), [(6, 3, 1), (6, 4, 0), (7, 4, 1), (1, 1, 0)])
def test_a_seat_is_out_early_only_before_two_thirds_of_the_turns(turns, after, early):
    assert values(story([(1, 0, 0)] * turns, (0,), out_after=after))["early_outs"] == early


MINE, THEIRS, FORCED = Decision(0, ("a", "b")), Decision(1, ("a", "b")), Decision(0, ("a",))


@pytest.mark.parametrize(
    ("asks", "of_a_turn", "of_a_round"),
    [
        ([FORCED], 0, 0),
        ([FORCED, MINE, MINE], 1, 1),
        ([FORCED, THEIRS], 0, 1),
        ([flip(by=0), THEIRS], 0, 1),
        ([flip(), THEIRS], 1, 1),
        ([Race(((), ()), 0, 1)], 0, 0),
        ([Race(((), ("a",)), 0, 1)], 1, 1),
        ([FORCED, Race(((), ("a",)), 0, 1)], 0, 1),
    ],
)
def test_a_turns_choice_is_its_own_players_and_a_rounds_is_anybodys(asks, of_a_turn, of_a_round):
    for turn, share in ("turn", of_a_turn), ("round", of_a_round):
        told = story([(1, 0)], (0,), asks=[asks], turn=turn, setting_up=[MINE])
        assert values(told)["choices"] == share


def test_rules_that_do_not_number_their_turns_have_only_a_margin():
    found = values(story([(1, 0), (4, 1)], (0,), rules=Unnumbered()))
    assert {name: value for name, value in found.items() if value is not None} == {"margin": 3}


def test_an_infinite_score_leads_by_no_distance():
    found = values(story([(0, float("-inf")), (float("inf"), 0)], (0,)))
    assert (found["first_leader_wins"], found["margin"]) == (1, 0)


@pytest.mark.parametrize(("game", "players", "options"), some_tables())
def test_every_game_numbers_its_turns_as_its_ending_counts_them(game, players, options):
    setup, trail = setup_for(game.id, ["random"] * players, options), []
    rules = setup.make_rules()
    ending = play_out(setup, rules, 1500, trail)[1]
    numbers = [0, *(rules.turn_number(state) for state, _ in trail[: -1 if ending else None])]
    assert {after - before for before, after in pairwise(numbers)} <= {0, 1}
    assert not ending or numbers[-1] - ending.turns in (0, 1)  # a trade can end 4 Tile unrolled
    assert rules.score_unit


def verb(word):
    return lambda entry, events: entry.split(" ")[0] == word


def event(name, **fields):
    def happens(events):
        named = (each for each in events if type(each).__name__ == name)
        return any(all(test(getattr(e, key)) for key, test in fields.items()) for e in named)

    return lambda entry, events: happens(events)


def suitor_moves(entry, events):
    return entry == "wait" or event("Rolled", seat=lambda seat: seat is not None)(entry, events)


def recount(match, begins_a_turn):
    """From the log and the words of the standings, without asking the rules about turns."""
    seats, ending, positions = len(match.setup.players), match.ending, match.positions
    starts = [at for at, e in enumerate(match.log) if begins_a_turn(e, positions[at + 1].events)]
    assert len(starts) == ending.turns
    spans, turns = list(pairwise([*starts, len(match.log)])), len(starts)
    tables = [match.rules.standings(match.view(frozenset(range(seats)), end)) for _, end in spans]
    scores = [[standing.score for standing in table] for table in tables]
    alone = [row.index(max(row)) if row.count(max(row)) == 1 else None for row in scores]
    led = [seat for seat in alone if seat is not None]

    def won(leader):
        return [] if leader is None else [leader in ending.winners]

    def chose(start, end):
        asks = [position.ask for position in positions[start:end]]
        mine = [a for a in asks if match.setup.game.turn == "round" or a.seat == asks[0].seat]
        return any(isinstance(a, Race) or len(getattr(a, "moves", ())) > 1 for a in mine)

    early = [table for turn, table in enumerate(tables, 1) if turn < turns * 2 / 3]
    losers = [score for seat, score in enumerate(scores[-1]) if seat not in ending.winners]
    counts = {
        "first_leader_wins": won(led[0] if led else None),
        "halfway_leader_wins": won(alone[turns // 2 - 1] if turns > 1 else None),
        "lead_changes": [sum(a != b for a, b in pairwise(led))],
        "margin": [max(scores[-1]) - max(losers)] if ending.winners and losers else [],
        "choices": [chose(*span) for span in spans],
        "early_outs": [any(s.text[:4] in ("Out ", "Ruin", "Safe") for t in early for s in t)],
    }
    for tenth in range(1, 11):
        over = turns * tenth // 10
        second, best = sorted(scores[over - 1])[-2:] if over else (0, 0)
        counts["leader_wins", tenth] = won(alone[over - 1] if over else None)
        counts["lead", tenth] = [best - second]
    return counts


@pytest.mark.parametrize(
    ("game", "seats", "options", "begins_a_turn"),
    [
        ("liars-dice", 4, [], verb("roll")),
        ("tic-tac-foot", 2, ["line=4"], verb("flip")),
        ("season-salad", 4, [], verb("pick")),
        ("paperboy", 3, [], verb("centre")),
        ("line-of-sight", 2, [], event("Rolled")),
        ("donkey-kong", 3, ["ladders=climb"], event("Rolled")),
        ("pretentiousness-and-piracy", 3, ["pirate-every=1"], suitor_moves),
    ],
)
def test_the_figures_are_those_of_the_saved_games(
    game, seats, options, begins_a_turn, tmp_path, capsys
):
    kinds = ",".join(["normal", *["random"] * (seats - 1)])
    words = ["playtest", game, "--seats", kinds, "--games", "12", "--rotate", "--json"]
    assert main([*words, "--save", str(tmp_path / "saves"), *(f"--set={o}" for o in options)]) == 0
    told = json.loads(capsys.readouterr().out)
    for tenth, moment in enumerate(told["lead_over_time"], 1):
        told |= {(name, tenth): moment[name] for name in ("leader_wins", "lead")}
    saves = (tmp_path / "saves").glob("*.json")
    games = [recount(open_match(path, CATALOGUE), begins_a_turn) for path in saves]
    assert len(games) == 12
    for name in games[0]:
        sample = [value for counts in games for value in counts[name]]
        assert told[name] == (pytest.approx(mean(sample), abs=0.001) if sample else None), name


def test_every_figure_is_the_same_for_any_number_of_jobs(capsys):
    def told(jobs):
        words = "playtest liars-dice --seats easy,random,random --games 130 --json --jobs"
        assert main([*words.split(), jobs]) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    alone = told("1")
    assert all(alone[figure.name] for figure in FIGURES)
    assert told("3") == alone


def test_the_prose_gives_each_figure_with_its_interval(capsys):
    main(["playtest", "liars-dice", "--games", "20", "--set", "lives=on"])
    out = capsys.readouterr().out
    lines = [line for line in out.splitlines() if "(95% interval " in line]
    assert len(lines) == len(FIGURES)
    assert lines[0].startswith("The early leader wins ")
    assert all(words in out for words in ("lives ahead.", "of rounds.", "Nobody is out early."))


def test_the_mean_of_one_game_has_no_interval_and_the_json_stays_valid(capsys):
    main(["playtest", "liars-dice", "--games", "1", "--json"])
    told = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert told["margin"] > 0
    assert told["figure_intervals"]["margin"] is None


def test_a_mean_has_the_interval_of_the_textbook():
    sample = [30, 41, 27, 55, 38, 44]
    reach = 1.96 * stdev(sample) / len(sample) ** 0.5
    found = (Mean.of(sample[:2]) + Mean.of(sample[2:])).estimate(10)
    assert found == pytest.approx([(mean(sample) + way * reach) / 10 for way in (0, -1, 1)], 1e-4)


def test_a_share_of_turns_has_an_honest_interval_though_games_differ_widely():
    random, held = Random(3), 0
    for _ in range(400):
        turns = [random.randint(5, 25) for _ in range(60)]
        rates = random.choices((0.1, 0.7), k=60)
        hits = [
            sum(random.random() < p for _ in range(n)) for n, p in zip(turns, rates, strict=True)
        ]
        held += not Ratio.of(hits, turns).estimate().excludes(0.4)
    assert 368 <= held <= 392
