"""The figure by which the library tells luck from skill, beside the one that each game declares."""

from engine.lab.skill import SkillTest
from engine.lab.unfolding import Skill
from engine.rules.setup import arrange, find_preset, seat_players
from tests.matches import CATALOGUE


def skill_of(game, games):
    """In points, the lead of `normal` over a `random` rival, as a share of the most it could be."""
    seats = game.players[0]
    family = find_preset("family", game.all_presets)
    setup = arrange(game, seat_players(["normal"] * seats), preset=family, seed=1)
    found = sum(SkillTest.beside(setup, 2 * games).run(), Skill())
    wins, rival = found.wins.hits.total / found.games, found.random_share(seats)
    return max(0, round(100 * (wins - rival) / (1 - rival if game.has_one_loser else 1)))


def main():
    for game in CATALOGUE:
        games = 60 if "oil" in game.id or game.id == "rail-routes" else 400
        print(f"{game.id}: {skill_of(game, games)} in {games} games; it declares {game.skill}")


if __name__ == "__main__":
    main()
