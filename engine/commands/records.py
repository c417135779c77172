"""`parlour records`"""

from collections.abc import Iterator

from engine.commands.terminal import complain, say, say_json
from engine.rules.game import Catalogue
from engine.shell.gradual import Gradual
from engine.storage.careers import Career, GameTotals, Totals
from engine.storage.home import find_home
from engine.storage.record_summary import ScoredEvening, summarise
from engine.storage.records import RecordBook
from engine.wording import listed


def run(catalogue: Catalogue, *, as_json: bool) -> int:
    home = find_home()
    careers, evenings, problems = Gradual(
        summarise(home, RecordBook(home.records), catalogue)
    ).finish()
    names = {who: career.player.name for who, career in careers.items()}
    if as_json:
        say_json([_entry(career, names) for career in careers.values()])
    else:
        blocks = [[*_lines(career, names, catalogue)] for career in careers.values()]
        if evenings:
            blocks.append(["Game nights", *(_evening(each, catalogue) for each in evenings)])
        lines = [line for block in blocks for line in ("", *block)]
        say(*lines[1:] or ["No game has been finished yet."])
    complain(*(f"{problem} It is left out of the records." for problem in problems))
    return 1 if problems else 0


def _entry(career: Career, names: dict[str, str]) -> dict[str, object]:
    return {
        "name": career.player.name,
        "guest": career.guest,
        **_figures(career.totals),
        "streak": career.streak,
        "best_streak": career.best_streak,
        "evenings": {"played": career.evenings, "won": career.crowns},
        "games": _games(career),
        "against": {names[who]: {"won": t.won, "lost": t.lost} for who, t in career.rivals},
    }


def _games(career: Career) -> dict[str, dict[str, object]]:
    """By id. The boards that have boxes of their own are added up, and also given by title."""
    boxes: dict[str, dict[str, GameTotals]] = {}
    for key, totals in career.favourites:
        game_id, _, title = key.partition(":")
        boxes.setdefault(game_id, {})[title] = totals
    games = {}
    for game_id, played in boxes.items():
        counts = ((each.won, each.drawn, each.lost) for each in played.values())
        whole = Totals(*map(sum, zip(*counts, strict=True)))
        games[game_id] = _figures(whole) | {"best": _best(played.get("", GameTotals()))}
        if titles := {title: _figures(each) for title, each in played.items() if title}:
            games[game_id]["titles"] = titles
    return games


def _figures(totals: Totals) -> dict[str, object]:
    return {"played": totals.played, "won": totals.won, "drawn": totals.drawn, "lost": totals.lost}


def _best(totals: GameTotals) -> list[dict[str, object]]:
    return [
        {"preset": preset, "players": players, "score": best.score, "text": best.text}
        for (preset, players), best in sorted(totals.best.items())
    ]


def _lines(career: Career, names: dict[str, str], catalogue: Catalogue) -> Iterator[str]:
    yield f"{career.player.name}{' (guest)' * career.guest}: {_spell(career.totals)}"
    if career.best_streak:
        yield f"  Wins in a row: {career.streak} now, {career.best_streak} at best"
    if career.evenings:
        yield f"  Game nights: {career.evenings} played, {career.crowns} won"
    for game, totals in career.favourites:
        yield f"  {catalogue.title_of(game)}: {_spell(totals)}"
        for (preset, players), best in sorted(totals.best.items()):
            yield f"    Best under {preset} with {players} players: {best.text}"
    for who, duels in career.rivals:
        yield f"  Against {names[who]}: {duels.won} won, {duels.lost} lost"


def _spell(totals: Totals) -> str:
    return ", ".join(f"{count} {name}" for name, count in _figures(totals).items())


def _evening(held: ScoredEvening, catalogue: Catalogue) -> str:
    evening, score = held
    points = ", ".join(f"{score.seats[seat].name} {score.totals[seat]}" for seat in score.order)
    games = listed(catalogue.title_of(each.game) for each in score.rounds)
    return f"  {evening.begun[:10]}: {score.verdict(crowned=True)} ({points}) after {games}"
