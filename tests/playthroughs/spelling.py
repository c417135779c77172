"""Values as text that depends on no class name, hash seed or version of Python."""

from enum import Enum
from hashlib import sha256

LONGEST = 150  # characters of one value, beyond which a digest stands for the rest


def fields(value):
    """The named parts of a struct or a named tuple, or None for any other value."""
    names = getattr(value, "__struct_fields__", getattr(value, "_fields", None))
    return None if names is None else {name: getattr(value, name) for name in names}


def spell(value):
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str):
        return f'"{value}"'
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, int) and value > 2**64:
        return f"bits#{_digest(hex(value))}"
    if value is None or isinstance(value, int):
        return str(value)
    if (parts := fields(value)) is not None:
        return "(" + " ".join(f"{name}={spell(part)}" for name, part in parts.items()) + ")"
    if isinstance(value, frozenset):
        return "{" + " ".join(sorted(map(spell, value))) + "}"
    if isinstance(value, tuple):
        return "[" + " ".join(map(spell, value)) + "]"
    raise TypeError(f"cannot spell {value!r}")


def brief(value):
    """As `spell`, but a long list is cut to its beginning, its count and a digest."""
    text = spell(value)
    if len(text) <= LONGEST or not isinstance(value, tuple | frozenset):
        return text
    return f"{text[: LONGEST // 2].rsplit(' ', 1)[0]} ... {len(value)} in all, #{_digest(text)}]"


def changes(before, after, path=""):
    """The parts of a value that differ from what they were, each as `path=value`."""
    if before == after:
        return []
    if (parts := fields(after)) is not None and (type(before) is type(after) or not path):
        return [
            change
            for name, part in parts.items()
            for change in changes(getattr(before, name, ...), part, f"{path}.{name}".lstrip("."))
        ]
    whole = [f"{path}={brief(after)}"]
    if type(before) is tuple and type(after) is tuple and before:
        if after[: len(before)] == before:
            return [f"{path}+={brief(after[len(before) :])}"]
        if len(before) == len(after):
            pairs = enumerate(zip(before, after, strict=True))
            each = [change for i, pair in pairs for change in changes(*pair, f"{path}[{i}]")]
            if fields(after[0]) is not None or len(" ".join(each)) < len(whole[0]):
                return each
    return whole


def _digest(text):
    return sha256(text.encode()).hexdigest()[:8]
