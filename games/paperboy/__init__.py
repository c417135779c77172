"""Paperboy: everybody snatches cards at once, against the clock, to complete sets."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number
from engine.rules.parts import Parts

_LIVELY = {"seconds": "15", "quiet": "3", "deals": "fresh", "ties": "latest"}

GAMES = (
    Game(
        id="paperboy",
        title="Paperboy: The Card Game",
        blurb="Four cards, a ticking clock, and everybody grabbing at once. Deliver the most sets.",
        players=(3, 4),
        minutes=6,
        skill=100,
        keeps_score=True,
        options=(
            choice(
                "hands",
                "Hands",
                {
                    "auto": "People see each other’s cards, but not the computer’s.",
                    "open": "Every hand lies face up, even the computer’s.",
                    "private": "Hands lie face down. Look between rounds, and play from memory.",
                },
            ),
            number(
                "seconds",
                (10, 5, 20, 0),
                "Seconds in a round",
                "The swapping lasts for {} seconds at most.",
                within=(0, 60),
                words={0: "No clock"},
                meanings={
                    0: "There is no clock: players swap or pass in turn.",
                    1: "The swapping lasts for one second.",
                },
            ),
            number(
                "quiet",
                (0, 3, 2, 5),
                "Seconds of quiet",
                "A round ends early when nobody has swapped for {} seconds.",
                within=(0, 10),
                words={0: "Off"},
                meanings={
                    0: "A round runs to its end, even when nobody is swapping.",
                    1: "A round ends early when nobody has swapped for a second.",
                },
            ),
            number(
                "copies",
                (12, 8, 16, 24),
                "Copies of each card",
                "The deck has {} of each card. The game lasts until it runs out.",
                within=(1, 30),
            ),
            number(
                "trumps",
                (3, 0, 6, 12),
                "Trumps",
                "The deck has {} trumps, and each can wreck one set.",
                within=(0, 20),
                rare=True,
                meanings={0: "No set can be wrecked.", 1: "One trump can wreck one set."},
            ),
            choice(
                "deals",
                "Deals",
                {
                    "shuffled": "The centre is the top four cards of the deck.",
                    "fresh": "Four different cards, and none that was left in the last two rounds.",
                },
                rare=True,
            ),
            choice(
                "ties",
                "Ties",
                {
                    "shared": "Players with the most sets share the win.",
                    "latest": "The latest news wins: a tie goes to whoever scored last.",
                },
                rare=True,
            ),
            number(
                "countdown",
                (3, 1, 5),
                "Countdown",
                "The dealer counts down from {} while you study the centre.",
                within=(1, 9),
                rare=True,
            ),
            number(
                "answer",
                (3, 2, 5),
                "Seconds to trump",
                "Rivals have {} seconds in which to trump a set.",
                within=(1, 10),
                rare=True,
                meanings={1: "Rivals have one second in which to trump a set."},
            ),
            number(
                "goes",
                (4, 2, 8),
                "Goes without a clock",
                "With no clock, each player may swap {} times in a round.",
                within=(1, 10),
                rare=True,
                meanings={1: "With no clock, each player may swap once in a round."},
            ),
        ),
        presets=(
            Preset(
                "family",
                "Livelier deals, rounds that end when the table is quiet, and no ties.",
                _LIVELY | {"copies": "16", "trumps": "5"},
                minutes=8,
            ),
            Preset(
                "quick", "The family game with half the deck.", _LIVELY | {"copies": "8"}, minutes=4
            ),
        ),
        turn="round",
        daily_since=ALWAYS,
        unpack=Parts(__name__, "Paperboy"),
        table="games.paperboy.table.table:PaperboyTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
