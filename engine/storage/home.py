"""The user's folders."""

import os
from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    settings: Path
    saves: Path
    records: Path
    maps: Path
    lab: Path
    logs: Path


def find_home() -> Home:
    """Under PARLOUR_HOME when that is set, and otherwise where the platform keeps such things."""
    if chosen := os.environ.get("PARLOUR_HOME"):
        config = data = Path(chosen).expanduser().absolute()
    else:
        import platformdirs

        config = platformdirs.user_config_path("parlour", appauthor=False)
        data = platformdirs.user_data_path("parlour", appauthor=False)
    return Home(config / "settings.json", *(data / name for name in Home._fields[1:]))
