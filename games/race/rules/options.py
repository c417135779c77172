"""The options. They are among the rules, because a map is checked with the dice that it names."""

from engine.rules.options import choice, number

OPTIONS = (
    number(
        "dice",
        (1, 2, 3),
        "Dice",
        "A roll is the total of {} dice.",
        within=(1, 4),
        meanings={1: "A roll is one die."},
    ),
    number(
        "faces",
        (6, 4, 8, 12, 20),
        "Faces on a die",
        "A die shows a number from 1 to {}.",
        within=(2, 20),
    ),
    number(
        "tokens",
        (1, 2, 3, 4),
        "Tokens each",
        "Each player brings {} tokens home, and chooses which to move.",
        within=(1, 4),
        meanings={1: "Each player has one token."},
    ),
    number(
        "enter",
        (0, 6, 1),
        "Roll to leave the start",
        "A token leaves the start only on a roll of {}, and moves by it.",
        within=(0, 80),
        rare=True,
        words={0: "Any"},
        meanings={0: "Any roll takes a token off the start."},
    ),
    number(
        "again-on",
        (0, 6, 1),
        "Roll that gives another",
        "A roll of {} gives another, whether or not it could be used.",
        within=(0, 80),
        rare=True,
        words={0: "None"},
        meanings={0: "No roll gives another."},
    ),
    choice(
        "finish",
        "Finish",
        {
            "past": "Too high a roll still finishes.",
            "exact": "Too high a roll cannot be used.",
            "bounce": "Too high a roll is counted back from the finish.",
        },
    ),
    choice(
        "meeting",
        "Meeting",
        {
            "share": "Tokens share a space in peace.",
            "bump": "Stop on rivals, and they go back to the start.",
            "swap": "Stop on rivals, and they go to where you stood before the roll.",
        },
    ),
)
