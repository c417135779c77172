"""Giving back the memory of scenes that have closed."""

import gc
import sys


def give_back() -> None:
    # A closed scene holds its pictures in a cycle, and Python cannot tell how large they are.
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # glibc keeps the holes that large pictures leave, unless it is asked not to.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
