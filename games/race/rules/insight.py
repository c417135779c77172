"""What the workshop shows of a race besides its map: the cards, and what each space is called."""

from engine.boards.board import Board
from engine.boards.insight import Entry, Insight, Listing
from engine.boards.places import Place
from engine.wording import counted
from games.race.rules.cards import cards_of
from games.race.rules.course import START, Layout, course_of
from games.race.rules.events import card_in_words
from games.race.rules.layout import spaces_of


def insight(board: Board, layout: Layout | None) -> Insight:
    return Insight(listing=_cards(board), names=_names(board, layout) if layout else {})


def _cards(board: Board) -> Listing | None:
    entries = tuple(
        Entry(
            text,
            card.count,
            detail=card_in_words(card).capitalize(),
            doubtful=not (card.move or card.miss or card.again),
        )
        for text, card in cards_of(board)
    )
    about = counted(sum(entry.figure for entry in entries), "card")
    if idle := sum(entry.figure for entry in entries if entry.doubtful):
        about += f", {idle} with no effect"
    return Listing("Cards", about, "card", entries) if entries else None


def _names(board: Board, layout: Layout) -> dict[Place, str]:
    course = course_of(layout, "past")  # any ending has the same names
    return {
        space.place: "space " * (place not in (START, course.finish)) + course.called(place)
        for place, space in enumerate(spaces_of(board))
    }
