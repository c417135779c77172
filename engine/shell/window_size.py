"""How large the window opens. Sizes are in points, which a scaled screen has fewer of."""

Size = tuple[int, int]

_LARGEST = (1600, 900)
_SMALLEST = (960, 540)
_MARGIN = (32, 96)  # for the window's own frame and title, and for a task bar or a dock
_TITLE = 32


def first_size(desktop: Size, remembered: Size | None = None) -> Size:
    """The size that it had if this screen has room for that, or else the largest 16:9 that fits."""
    least, most = smallest_size(desktop), (desktop[0], desktop[1] - _TITLE)
    if remembered and all(a <= b <= c for a, b, c in zip(least, remembered, most, strict=True)):
        return remembered
    return _fitted(_LARGEST, desktop)


def smallest_size(desktop: Size) -> Size:
    return _fitted(_SMALLEST, desktop)


def _fitted(size: Size, desktop: Size) -> Size:
    across, down = ((desktop[side] - _MARGIN[side]) / size[side] for side in (0, 1))
    share = max(0.2, min(1, across, down))
    return int(size[0] * share), int(size[1] * share)
