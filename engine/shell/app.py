"""What scenes share: the games, the stack, the user's files, sound and notices."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from engine.bots.thinker import Thinker, Thinking
from engine.errors import BadFile
from engine.previews.covers import Covers
from engine.previews.gallery import Gallery
from engine.previews.previewers import Previewer, WorkerPreviewer
from engine.rules.game import Catalogue
from engine.rules.setup import Player, Setup
from engine.shell.notices import Notices
from engine.shell.scene import Scene, Stack
from engine.shell.speaker import Speaker
from engine.storage.home import Home
from engine.storage.maps import invented_games
from engine.storage.players import Roster
from engine.storage.records import RecordBook
from engine.storage.save_list import SaveList
from engine.storage.settings import Settings, save_settings


class WorkshopDoors(NamedTuple):
    """The ways from the players' screens into the designer's, which are built on them."""

    boards: Callable[["App", Path | None], Scene]  # with the focus on this board
    tiled_place: Callable[["App"], Scene]
    take_dropped: Callable[["App", Path], None]  # a file that no scene has a use for


class App:
    def __init__(
        self,
        catalogue: Catalogue,
        home: Home,
        settings: Settings,
        workshop: WorkshopDoors,
        thinker: Callable[[Setup], Thinking] = Thinker,
        previewer: Callable[[Catalogue], Previewer] = WorkerPreviewer,
    ) -> None:
        self.catalogue = catalogue
        self.home = home
        self.settings = settings
        self._kept = deepcopy(settings)
        self.workshop = workshop
        self.thinker = thinker
        self._previewer = previewer
        self.stack = Stack()
        self.speaker = Speaker(settings)
        self.notices = Notices()
        self.listened_to = False  # a screen reader is running
        self.records = RecordBook(home.records)
        self.saves = SaveList(home.saves)
        self.company: tuple[Player, ...] = ()  # who have asked for another game together
        self.covers = Covers(self.new_gallery())
        self.restock()

    def restock(self) -> None:
        """Look again at the designer's own games, which may have come, gone or been edited."""
        self.catalogue = Catalogue(self.catalogue, invented_games(self.catalogue, self.home.maps))
        self.covers.gallery.forget_stale()

    def roster(self, *, wait: bool = True) -> Roster:
        """The players as they are now. It reads the disk, so a screen asks once.

        Unless it may `wait`, it makes do with the records that have been read. A player who is
        known only from the others is then missing, but their name gives the same id.
        """
        results = self.records.read() if wait else self.records.results
        return Roster(self.home.players, results.values())

    def new_gallery(self) -> Gallery:
        return Gallery(self.catalogue, self.home.cache, self._previewer)

    def refuse(self, reason: str) -> None:
        self.speaker.play("parlour/refuse")
        self.notices.say(reason)

    def keep_settings(self) -> None:
        try:
            save_settings(self.home.settings, self.settings, since=self._kept)
            self._kept = deepcopy(self.settings)
        except BadFile as error:
            self.notices.warn(f"Settings are not being saved. {error}", topic="saving")
