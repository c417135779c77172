"""A session bus of the test's own, and a screen reader's end of AT-SPI on it."""

import os
import signal
import subprocess
from collections import deque
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_DESKTOP = "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"
_FOCUSED = 1 << 12


@contextmanager
def private_bus(environment):
    """The environment for programs that are to use it. What the bus has started ends with it."""
    with TemporaryDirectory() as folder:
        environment = {k: v for k, v in environment.items() if not k.startswith(("AT_SPI", "DBUS"))}
        environment |= {"XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"]
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as bus:
            try:
                yield environment | {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
            finally:
                os.killpg(bus.pid, signal.SIGTERM)


def _ask(connection, message):
    return unwrap_msg(connection.send_and_get_reply(message, timeout=30))


class Reader:
    """A node is a pair of a name on the bus and a path."""

    def __init__(self, environment):
        self._session = open_dbus_connection(environment["DBUS_SESSION_BUS_ADDRESS"])
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        (address,) = _ask(self._session, new_method_call(launcher, "GetAddress"))
        self._bus = open_dbus_connection(address)
        rule = MatchRule(type="signal", member="Announcement")
        _ask(self._bus, message_bus.AddMatch(rule))
        self._signals = self._bus.filter(rule, queue=deque()).queue

    def switch(self, *, on):
        status = Properties(DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Status"))
        for name in ("IsEnabled", "ScreenReaderEnabled"):
            _ask(self._session, status.set(name, "b", on))

    def close(self):
        self._bus.close()
        self._session.close()

    @property
    def heard(self):
        _ask(self._bus, message_bus.GetId())  # which takes in the signals that are waiting
        return " ".join(message.body[3][1] for message in self._signals)

    def nodes(self):
        """What the window holds, by name. It is empty if the tree changed while it was read."""
        with suppress(DBusErrorResponse):
            for program in self._children(_DESKTOP):
                for window in self._children(program):
                    return {self.get(node, "Name"): node for node in self._children(window)}
        return {}

    def call(self, node, method, signature=None, *body):
        interface, _, name = f"org.a11y.atspi.{method}".rpartition(".")
        address = DBusAddress(node[1], node[0], interface)
        return _ask(self._bus, new_method_call(address, name, signature, body))[0]

    def get(self, node, name):
        address = DBusAddress(node[1], node[0], "org.a11y.atspi.Accessible")
        return _ask(self._bus, Properties(address).get(name))[0][1]

    def focused(self, node):
        return bool(self.call(node, "Accessible.GetState")[0] & _FOCUSED)

    def click(self, node):
        self.call(node, "Action.DoAction", "i", 0)

    def _children(self, node):
        return self.call(node, "Accessible.GetChildren")
