"""A table for a screen reader: its news, its outline, and the keys that read it out.

A screen reader is heard by the room, and it speaks during everybody's turn. So where several
people play, the events that it tells are the public ones. While a hand is up it says nothing
more, until the owner asks for that hand to be read.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from engine.access.explorer import Explorer
from engine.access.outline import Control, Outline, Text
from engine.access.recital import Recital
from engine.input.commands import Aim, Command, Do, Press
from engine.rules.asks import Chance, Decision
from engine.rules.controller import PUBLIC, Secrecy
from engine.session.privacy import Privacy
from engine.table.controls import BarKey
from engine.table.presenter import Presenter
from engine.ui.focus import Focus
from engine.wording import listed

_MOVES = 5  # lines of the history that are read at a time
_READ_HAND = Control("read hand", "Read my hand aloud (F5)")
_HIDE = Control(BarKey("look"), "Hide (F)")


class Prompts(NamedTuple):
    prompt: str = ""  # what is wanted of a person
    caption: str = ""  # on what is pointed at
    note: str = ""  # a hint, a lesson or the goal


class Narrator:
    def __init__(self, privacy: Privacy, focus: Focus, presenter: Callable[[], Presenter]) -> None:
        self._privacy, self._focus, self._presenter = privacy, focus, presenter
        self._match = presenter().match
        self._told = presenter().at  # the entries whose events have been told
        self._said: dict[str, Hashable] = {}  # the last of each kind of news
        self._answers: list[str] = []
        self._glanced: list[str] = []
        self._held: list[str] = []  # the lines of the hand that have been heard, and still hold
        self._unveiled: object = None  # the table whose owner asked to hear it
        self._recited: tuple[Hashable, Recital] | None = None
        self._explorer, self._exploring = Explorer(), False
        self._moves_read = 0
        self._skipping = self._introduced = False

    @property
    def veiled(self) -> bool:
        """Each look has a table of its own, so leave to read one ends with that look."""
        looking = self._privacy.looking is not None
        return looking and self._unveiled is not self._presenter().table

    def keep_up(self) -> None:
        """Pass over what has happened, as when nobody is listening."""
        self._told, self._exploring = self._presenter().at, False

    def events(self, *, skipping: bool) -> list[str]:
        """Those that have been shown since the last call, unless they were skipped over."""
        match, presenter = self._match, self._presenter()
        eyes = PUBLIC if len(match.setup.people) > 1 else presenter.eyes
        shown = presenter.at + presenter.holding
        if presenter.busy and self._told == presenter.at + 1:
            shown = self._told  # the rest of a script that has been held
        skipped, self._skipping = skipping or self._skipping, skipping
        entries, self._told = range(0) if skipped else range(self._told + 1, shown + 1), shown
        told = [remark.text for at in entries for remark in match.remarks(eyes, at)]
        if self._alone and not self._introduced:
            self._introduced = True
            told.insert(0, self._introduction())
        return told

    def news(self, prompts: Prompts, moment: Hashable) -> list[str]:
        """Answers to keys, and whatever is new. A prompt is said again at each new `moment`."""
        answers, self._answers = self._answers, []
        prompt, _, note = prompts
        if self._unveiled and self._unveiled is not self._presenter().table:
            self._unveiled = None
            answers.append("The hand is down.")  # which also takes its words out of the tree
        if self.veiled:
            prompt, moment, note = self._veil(), None, ""
        elif prompt:
            before, self._glanced = self._glanced, self._recital().glance
            answers += (line for line in self._glanced if line not in before)
        answers += self._new_in_hand(asked=bool(prompt))
        bubble, names = self._presenter().speech.bubble, self._match.setup.names
        quip = f"{names[bubble.reaction.seat]} says: {bubble.reaction.text}" if bubble else ""
        for kind, words, when in (("quip", quip, 0), ("prompt", prompt, moment), ("note", note, 0)):
            if self._said.get(kind) != (words, when):
                self._said[kind] = words, when
                answers.append(words)
        return answers

    def outline(self, drawn: Outline, prompts: Prompts) -> Outline:
        """The stage's own lettering is read only for a game that has no words for its position."""
        title, recital = self._match.setup.game.title, self._recital()
        if self.veiled:
            parts = Text(self._veil()), _READ_HAND, _HIDE
            return Outline(title, parts, _READ_HAND.key, narrated=True, veiled=True)
        prompt, caption, note = prompts
        controls = [
            each._replace(
                detail=caption if each.key == drawn.focus and _adds(caption, each) else ""
            )
            for each in drawn.controls
        ]
        texts = (
            *(Text(words) for words in (prompt, note) if words),
            *_section("Standings", recital.standings),
            *_section("Position", recital.position or drawn.texts),
            *_section("Hand", recital.hand),
            *_section("Last moves", recital.last_moves(_MOVES)),
        )
        return Outline(title, (*texts, *controls), drawn.focus, narrated=True)

    def obey(self, command: Command) -> bool:
        if isinstance(command, Aim) and command.key == _READ_HAND.key and command.does is Do.ACT:
            command = Press(Do.READ_HAND)
        if not isinstance(command, Press):
            return False
        read, self._moves_read = self._moves_read, 0
        match command.does:
            case Do.READ_STANDINGS:
                self._answers += self._recital().standings
            case Do.READ_MOVES:
                self._read_moves(read)
            case Do.READ_POSITION:
                self._answers += self._recital().position or ["F7 reads what is on the table."]
            case Do.READ_HAND:
                self._read_hand()
            case Do.EXPLORE if not self._exploring:
                self._begin_exploring()
            case _:
                return self._exploring and self._explore(command)
        return True

    @property
    def _seat(self) -> int | None:
        """The listener's: the person whose hand is up, or who is asked, or the only one."""
        humans, ask = self._match.setup.humans, self._presenter().ask
        if (looking := self._privacy.looking) is not None:
            return looking
        if isinstance(ask, Decision | Chance) and ask.seat in humans:
            return ask.seat
        return min(humans) if len(humans) == 1 else None

    @property
    def _alone(self) -> bool:
        """Whether one person is playing, and not only watching a replay."""
        return len(self._match.setup.people) == 1 and self._presenter().waits

    def _introduction(self) -> str:
        rivals = list(self._match.setup.names)
        name = rivals.pop(min(self._match.setup.people))
        return f"You are {name}{f', against {listed(rivals)}' * bool(rivals)}."

    def _new_in_hand(self, *, asked: bool) -> list[str]:
        """For a lone person before each choice, and for an owner who has asked to hear theirs."""
        unveiled = self._privacy.looking is not None and not self.veiled
        if not (unveiled or (self._alone and self._match.rules.secrecy is not Secrecy.NONE)):
            return []
        hand, heard = self._recital().hand, self._held
        self._held = [line for line in hand if asked or line in heard]
        return [line for line in self._held if line not in heard]

    def _recital(self) -> Recital:
        match, at, seat = self._match, self._presenter().at, self._seat
        eyes = PUBLIC if self.veiled else self._presenter().eyes
        key = at, match.positions[at], eyes, seat, match.setup.players
        if not self._recited or self._recited[0] != key:
            self._recited = key, Recital(match, at, eyes, seat)
        return self._recited[1]

    def _veil(self) -> str:
        name = self._match.setup.names[self._seat or 0]
        return f"{name}’s hand is up. If you are {name}, F5 reads it aloud."

    def _read_moves(self, read: int) -> None:
        """Pressed again, the key goes further back."""
        lines = self._recital().last_moves(_MOVES, read)
        self._moves_read = read + len(lines)
        if read:
            self._answers += ["Before that:", *lines] if lines else ["That was the beginning."]
        else:
            self._answers += lines or ["Nothing has happened yet."]

    def _read_hand(self) -> None:
        privacy = self._privacy
        if privacy.needed and privacy.looking is None:
            self._answers.append("Hands are face down. On your own turn, press F and then F5.")
            return
        self._unveiled = self._presenter().table if privacy.needed else None
        self._held = self._recital().hand
        self._answers += self._held or ["There is no hand to read."]

    def _begin_exploring(self) -> None:
        explorer = self._explorer
        explorer.survey(self._recital().places)
        self._exploring = bool(explorer.places)
        if self._exploring:
            here = explorer.begin(None if self.veiled else self._focus.key)
            self._answers += [f"Exploring. {explorer.keys} Space chooses, and F6 stops.", here]
        else:
            self._answers.append("This game has no board to explore. F4 reads the position.")

    def _explore(self, press: Press) -> bool:
        explorer, focus = self._explorer, self._focus
        explorer.survey(self._recital().places)
        if press.does in (Do.EXPLORE, Do.BACK) or not explorer.places:
            self._exploring = False
            self._answers.append("Stopped exploring.")
        elif press.does is Do.ACT and not self.veiled and focus.find(explorer.spot):
            self._exploring = False
            focus.point_at(explorer.spot)
            return False  # the press goes on to choose it
        elif press.does is Do.ACT:
            self._answers.append("There is nothing to choose here now. F6 stops exploring.")
        elif (spot := focus.chosen_by(press)) and spot.key == _HIDE.key:
            return False  # a hand can always be put down
        elif (words := explorer.obey(press)) is None:
            return False
        else:
            self._answers.append(words)
        return True


def _adds(caption: str, control: Control) -> bool:
    return caption.removesuffix(".") not in control.name.removesuffix(".")


def _section(heading: str, lines: Sequence[str]) -> Iterator[Text]:
    if lines:
        yield Text(heading, heading=True)
        yield from map(Text, lines)
