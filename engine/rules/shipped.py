"""Whether a game is being played on terms that come with Parlour."""

from contextlib import suppress

from engine.boards.loading import Plan
from engine.errors import UserError
from engine.paths import MAPS
from engine.rules.setup import Setup, arrange


def shipped_preset(setup: Setup) -> str:
    """The preset that these terms are, on a board that ships, or "" if anything was changed."""
    game, own, board = setup.game.base, {}, ""
    if setup.plan:
        if (plan := _shipped_board(setup, setup.plan)) is None:
            return ""
        own, board = game.rules_of(plan.board, plan.layout).options, plan.bundle.main
    usual = {option.name: option.default for option in game.options}
    for preset in (*game.presets, game.all_presets[0]):
        named = dict(preset.options)
        if not named and preset.map not in (None, board):  # it is nothing but another board
            continue
        if setup.options in (usual | own | named, usual | named | own):
            return preset.name
    return ""


def _shipped_board(setup: Setup, plan: Plan) -> Plan | None:
    """A save does not hold its map's name, so a board is known by its fingerprint."""
    paths = MAPS.glob(f"{setup.game.id}*.tmx")
    for path in sorted(paths, key=lambda path: path.name != plan.bundle.main):
        with suppress(UserError):
            shipped = arrange(setup.game, setup.players, board=path)
            same_box = shipped.game.key == setup.game.key
            if same_box and shipped.plan and shipped.plan.fingerprint == plan.fingerprint:
                return shipped.plan
    return None
