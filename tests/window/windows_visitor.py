"""The visitor on Windows: the window must fit the screen, and a game is played with the mouse.

    wine python -m tests.window.windows_visitor PERCENT | xargs -L1 xdotool

A program under Wine cannot wait for xdotool, so each command is printed for the other side.
"""

import ctypes
import os
import sys
from ctypes import wintypes
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tests.window.visitor import Visitor, run
from tests.window.xvfb import quick_settings

GET_WORK_AREA = 0x30


def box(edges):
    return pygame.Rect(edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top)


class WindowsVisitor(Visitor):
    def __init__(self, percent):
        super().__init__("mouse")
        self.percent, self.corner = percent, wintypes.POINT()

    def xdotool(self, *command):
        if command[0] == "mousemove":
            command = command[0], command[1] + self.corner.x, command[2] + self.corner.y
        sys.stdout.buffer.write(" ".join(map(str, command)).encode() + b"\n")
        sys.stdout.flush()

    def find_window(self):
        user, frame, room = ctypes.windll.user32, wintypes.RECT(), wintypes.RECT()
        window = user.FindWindowW(None, "Parlour")
        user.GetWindowRect(window, ctypes.byref(frame))
        user.SystemParametersInfoW(GET_WORK_AREA, 0, ctypes.byref(room), 0)
        user.ClientToScreen(window, ctypes.byref(self.corner))
        frame, room = box(frame), box(room)
        print(f"At {self.percent}% the window is {frame} in {room}.", file=sys.stderr)
        assert user.GetDpiForWindow(window) == 96 * self.percent // 100
        assert room.contains(frame), "the window does not fit the screen"
        assert frame.width > room.width / 2, "the window is too small"


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["PARLOUR_HOME"] = home
        quick_settings(Path(home))
        sys.exit(run(WindowsVisitor(int(sys.argv[1])), "tic-tac-foot", 1))
