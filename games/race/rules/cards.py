"""The cards of a race, from the CSV file that its map names."""

import re
from contextlib import suppress

from engine.boards.board import Board
from engine.boards.errors import Unreadable
from engine.boards.problems import Problems
from engine.boards.sheets import Row, read_rows
from games.race.rules.course import Card

FURTHEST_MOVE = 99
MOST_MISSED = 9
_COLUMNS = ("text", "count", "move", "miss", "again")
_MOST_CARDS = 500
_LONGEST_TEXT = 160
_TOTALS = {"total", "totals", "grand total", "sum"}
_NO_FRACTION = re.compile(r"[.,]0{1,2}$")
_UNCLEAR = re.compile(r"[.,]\d{3}$")  # a fraction in one country, and thousands in the next
_SIGNS = str.maketrans("\u2212\u2013", "--", " ")
# A spreadsheet writes a tick box in its own language.
_YES = {"yes", "y", "x", "1", "on", "true", "wahr", "vrai", "verdadero", "vero", "waar"}
_NO = {"", "no", "n", "0", "off", "false", "falsch", "faux", "falso", "onwaar"}


def cards_of(board: Board) -> list[tuple[str, Card]]:
    """Each card's text and what it does, in the order of `Layout.cards`."""
    return read_cards(board, Problems())


def read_cards(board: Board, problems: Problems) -> list[tuple[str, Card]]:
    if not (sheet := board.cards):
        return []
    try:
        found = read_rows(sheet, _COLUMNS)
    except Unreadable as error:
        problems.error(error.place, str(error))
        return []
    for remark in found.remarks:
        problems.warn(sheet.place(found.heading_row), remark)
    cards, rows = [], found.rows
    if rows and rows[-1].cells["text"].casefold().rstrip(":") in _TOTALS:
        *rows, totals = rows
        problems.warn(sheet.place(totals.number), "a row of totals is no card. Delete it.")
    for row in rows[: _MOST_CARDS + 1]:
        try:
            cards.append((_text(row), _card(row)))
        except ValueError as error:
            problems.error(sheet.place(row.number), str(error))
    total = sum(card.count for _, card in cards)
    if max(total, len(rows)) > _MOST_CARDS:
        problems.error(sheet.place(), f"there are over {_MOST_CARDS} cards. Take some out.")
    elif not total and len(cards) == len(rows):
        problems.error(sheet.place(), "there are no cards. Add a row with some text.")
    return [(text, card) for text, card in cards if card.count]


def _text(row: Row) -> str:
    text = row.cells["text"]
    if row.spills:
        raise ValueError(
            "the row has more cells than there are headings. Put text that holds a comma in "
            "quotation marks, or clear the last cells."
        )
    if not text:
        raise ValueError("the card has no text. Write some, or delete the row.")
    if len(text) > _LONGEST_TEXT:
        raise ValueError(
            f"the card's text has {len(text):,} characters, and {_LONGEST_TEXT} fit. Shorten it, "
            "or close its quotation marks."
        )
    return text


def _card(row: Row) -> Card:
    again = row.cells["again"].casefold()
    if again not in _YES | _NO:
        raise ValueError(f'the card\'s again is "{row.cells["again"]:.40}". Make it yes or no.')
    return Card(
        _number(row, "count", 1, 0, 99),
        _number(row, "move", 0, -FURTHEST_MOVE, FURTHEST_MOVE),
        _number(row, "miss", 0, 0, MOST_MISSED),
        again in _YES,
    )


def _number(row: Row, column: str, default: int, least: int, most: int) -> int:
    if not (text := row.cells[column]):
        return default
    with suppress(ValueError):
        value = float(_NO_FRACTION.sub("", text.translate(_SIGNS)))
        if least <= value <= most and value.is_integer() and not _UNCLEAR.search(text):
            return int(value)
    raise ValueError(
        f'the card\'s {column} is "{text:.40}". Make it a whole number from {least} to {most}.'
    )
