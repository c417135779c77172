"""A short way to a game in the user's own folder of saves."""

import pytest

from engine.storage.autosave import Autosave
from engine.storage.home import find_home


def autosaved(match, resumed=None, warn=pytest.fail):
    autosave = Autosave(find_home(), match, warn, resumed)
    autosave.write()
    return autosave
