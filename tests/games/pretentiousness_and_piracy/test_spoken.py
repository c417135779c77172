from tests.listener import Listener
from tests.matches import start


def test_each_way_is_told_before_the_choice_and_the_arrival_after_it():
    log = ["suitor darcy", "suitor collins", "roll 1 2"]
    match = start("pretentiousness-and-piracy", 2, {"carriage": "choice"}, log=log)
    titles, home = match.rules.names.titles, match.state.mover.at
    listener, step = Listener(match, lessons=False), (home + 2) % len(titles)
    assert any(line.startswith(f"Go 2: {titles[step]}, ") for line in listener.heard)
    assert len(set(listener.names)) == len(listener.names)
    assert f"Ruby goes to {match.rules.names.at(step)}" in listener.choose("Go 2")
    assert listener.press("f4")[0].startswith(f"Ruby is at {match.rules.names.at(step)}: $")
