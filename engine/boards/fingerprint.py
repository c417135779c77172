"""A short name for what the rules see of a map."""

import hashlib
from collections.abc import Mapping, Set

from msgspec import Struct, msgpack
from msgspec.structs import astuple


def fingerprint(game: str, layout: object) -> str:
    facts = msgpack.encode((game, _in_order(layout)), order="deterministic")
    return hashlib.sha256(facts).hexdigest()[:16]


def _in_order(value: object) -> object:
    """Sorts sets and mappings. msgspec would, but only a mapping whose keys are strings."""
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Struct):
        value = astuple(value)
    if isinstance(value, tuple | list | range):
        return [_in_order(item) for item in value]
    if isinstance(value, Mapping | Set):
        items = value.items() if isinstance(value, Mapping) else value
        return sorted(msgpack.encode(_in_order(item), order="deterministic") for item in items)
    return value
