"""`python -m tests.playthroughs.record`, after a change of the rules or a new game or option.

It writes each playthrough again from its recorded log, and records new ones for whatever none
covers. Read the difference before committing it. If the rules no longer allow a recorded log,
delete its file and run this again.
"""

from engine.rules.asks import Decision
from tests.matches import CATALOGUE, played
from tests.playthroughs.transcript import Recording, recordings, transcript

SEEDS = 12
LONGEST_LOG = 900


def next_table(game, recorded):
    """The players and options of one more playthrough, or None if the game needs no more."""
    mine = [each for each in recorded if each.game == game.id]
    if not mine:
        return game.players[0], {}
    counts = [count for count in game.players if all(each.players != count for each in mine)]
    options = {}
    for option in game.options:
        covered = {each.options.get(option.name, option.values[0]) for each in mine}
        wanted = option.values[:2] if option.range else option.values  # one other number will do
        if missing := [value for value in wanted if value not in covered]:
            options[option.name] = missing[0]
    return ((counts or game.players)[0], options) if counts or options else None


def variety(match):
    """How many kinds of event and of move a game holds."""
    events = {type(event) for position in match.positions for event in position.events}
    answers = zip(match.positions, match.log, strict=False)
    moves = {entry.split()[0] for at, entry in answers if isinstance(at.ask, Decision)}
    return len(events) + len(moves)


def record(game, players, options):
    """The most varied of several games, and of those the shortest."""
    # A random seat makes the moves that no sensible player would.
    tables = (["normal"] * players, ["normal", "random", *["easy"] * players][:players])
    matches = (
        played(game.id, kinds, options, seed=seed, limit=LONGEST_LOG)
        for kinds in tables
        for seed in range(SEEDS)
    )
    best = max((m for m in matches if m.ending), key=lambda m: (variety(m), -len(m.log)))
    return Recording(game.id, players, options, best.setup.seed, best.log)


def main():
    recorded = recordings()
    for game in CATALOGUE:
        while table := next_table(game, recorded):
            recorded.append(record(game, *table))
    for recording in recorded:
        text = "".join(f"{line}\n" for line in transcript(recording))
        recording.path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
