import json

from tests.recording import enrol, hold_evening, people, record, result

PAIR = people("Ann", "Bob")


def test_with_no_records_it_says_so(parlour, home):
    assert parlour("records") == (0, "No game has been finished yet.\n", "")
    assert parlour("records", "--json") == (0, "[]\n", "")
    assert not home.exists()


def test_the_json_has_an_entry_for_each_person(parlour):
    record(result(PAIR, [], "four-tile"))
    hold_evening(PAIR, result(PAIR, [1], scores=[90, 70]))
    enrol("Annie", id="ann")
    annie, bob = json.loads(parlour("records", "--json")[1])
    best = {"preset": "family", "players": 2, "score": 90, "text": "90 points"}
    assert annie == {
        "name": "Annie",
        "guest": False,
        "played": 2,
        "won": 1,
        "drawn": 1,
        "lost": 0,
        "streak": 1,
        "best_streak": 1,
        "evenings": {"played": 1, "won": 1},
        "games": {
            "four-tile": {"played": 1, "won": 0, "drawn": 1, "lost": 0, "best": []},
            "rail-routes": {"played": 1, "won": 1, "drawn": 0, "lost": 0, "best": [best]},
        },
        "against": {"Bob": {"won": 1, "lost": 0}},
    }
    assert bob["against"] == {"Annie": {"won": 0, "lost": 1}}


def test_the_text_gives_people_and_then_evenings(parlour):
    hold_evening(PAIR, result(PAIR, [1], scores=[90, 70]))
    lines = parlour("records")[1].splitlines()
    assert lines[:6] == [
        "Ann (guest): 1 played, 1 won, 0 drawn, 0 lost",
        "  Wins in a row: 1 now, 1 at best",
        "  Game nights: 1 played, 1 won",
        "  Rail Routes: 1 played, 1 won, 0 drawn, 0 lost",
        "    Best under family with 2 players: 90 points",
        "  Against Bob: 1 won, 0 lost",
    ]
    assert lines[-1] == "  2026-01-01: Ann is the champion (Ann 2, Bob 0) after Rail Routes"


def test_a_name_cannot_steer_the_terminal(parlour):
    record(result(people(name := "\x1b[2J{0}\n明美", "Bob"), [1]))
    assert " [2J{0} 明美 (guest)" in parlour("records")[1]
    assert json.loads(parlour("records", "--json")[1])[0]["name"] == name


def test_a_spoilt_file_is_named_and_the_rest_is_printed(parlour, home):
    record(result(PAIR, [1]))
    (home / "records/spoilt.json").write_text("{")
    status, out, said = parlour("records", "--json")
    assert (status, len(json.loads(out))) == (1, 2)
    assert "spoilt.json: this record is cut short" in said
