"""The user's folders."""

import os
from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    settings: Path
    saves: Path
    records: Path
    players: Path
    evenings: Path
    maps: Path
    lab: Path
    prints: Path
    shared: Path
    logs: Path
    cache: Path

    @property
    def written(self) -> tuple[Path, ...]:
        """The folders in which Parlour itself writes files by way of drafts."""
        kept = self.saves, self.records, self.players, self.evenings
        return *kept, self.lab, self.prints, self.shared


def find_home() -> Home:
    """Under PARLOUR_HOME when that is set, and otherwise where the platform keeps such things."""
    if chosen := os.environ.get("PARLOUR_HOME"):
        config = data = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111, which can raise
        cache = data / "cache"
    else:
        import platformdirs

        config = platformdirs.user_config_path("parlour", appauthor=False)
        data = platformdirs.user_data_path("parlour", appauthor=False)
        cache = platformdirs.user_cache_path("parlour", appauthor=False)
    folders = (data / name for name in Home._fields[1:-1])
    return Home._make((config / "settings.json", *folders, cache / "pictures"))
