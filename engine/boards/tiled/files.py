"""The files of one map, from a disk or from a Bundle, each known by its key in the Bundle."""

# Paths are strings here, since a collection may name thousands of pictures and pathlib is slow.
# ruff: noqa: PTH100, PTH118, PTH119, PTH120

import os
import posixpath
import re
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from engine.boards import limits
from engine.boards.bundle import Bundle
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.scenery import Image
from engine.boards.tiled.documents import Document
from engine.boards.tiled.images import ImageMeasurer

_FILE_URL = re.compile(r"^file://(/(?=[A-Za-z]:)|(?=/))")
_ROOTED = re.compile(r"([A-Za-z]:)?[/\\]")
_PALETTE = ("tile", "wangsets", "terraintypes")  # a <tile> is also a cell of XML layer data
_KINDS = {
    "map": "a map",
    "tileset": "a tileset",
    "template": "an object template",
    "svg": "an image",
}


class Files:
    """A file outside the map's folder is given a key inside it, and whatever refers to the file
    is rewritten to match. So a Bundle says nothing of the disk that it came from.
    """

    def __init__(self, source: Path | Bundle) -> None:
        self._packed = source.files if isinstance(source, Bundle) else None
        self.main = source.main if isinstance(source, Bundle) else _as_text(source.name)
        self._paths = {} if isinstance(source, Bundle) else {self.main: os.path.abspath(source)}
        self._keys = {os.path.normcase(path): key for key, path in self._paths.items()}
        self._folder = os.path.join(os.path.dirname(self._paths.get(self.main, "")), "")
        self._roots: dict[str, Element] = {}
        self._rewritten: dict[str, bytes] = {}
        self._read: dict[str, bytes] = {}
        self._asked: dict[str, None] = {}
        self._images: dict[str, Image] = {}
        self.broken_links: dict[str, dict[str, str]] = {}  # SVG -> link in it -> the reason
        self._measurer = ImageMeasurer()
        self._bytes = 0
        self._parsed = limits.parsed()
        self._used = limits.Allowance(
            limits.ELEMENTS, "XML or JSON elements in use", "Delete some objects or properties."
        )

    @property
    def bundle(self) -> Bundle:
        """Only now are the paths rewritten, so a map that is refused does not wait for that."""
        if self._packed is None:
            waiting = [key for key in self._roots if key not in self._rewritten]
            self._rewritten |= {key: self._rewrite(key) for key in waiting}
        return Bundle(self.main, self._read | self._rewritten)

    @property
    def contents(self) -> Mapping[str, bytes]:
        """Each file as it was read."""
        return self._read

    @property
    def paths(self) -> list[Path]:
        """Every path on disk that was tried, whether or not there was a file."""
        return [Path(self._paths[key]) for key in self._asked if key in self._paths]

    @property
    def documents(self) -> list[str]:
        """The keys of the map, its tilesets and its templates."""
        return list(self._roots)

    @property
    def images(self) -> list[Image]:
        return list(self._images.values())

    def real_path(self, key: str) -> Path:
        """Where a file that was read from a disk lies, with symbolic links followed."""
        return _real(self._paths[key])

    def key(self, referrer: str, path: str) -> str:
        """The key of the file that another one refers to."""
        return self._adopt(referrer, path) if self._packed is None else _joined(referrer, path)

    def shown(self, key: str) -> str:
        """How a message names a file: by where the designer will find it."""
        if key in self._paths and not self._inside(self._paths[key]):
            return self._paths[key]
        return key

    def document(self, key: str, tag: str) -> Element:
        """A map, tileset or template, as XML whatever its form."""
        data, name = self._fetch(key, limits.DOCUMENT_BYTES), self.shown(key)
        document = Document(data, lambda count: self._parsed.spend(count, file=name))
        root = document.root()
        if root.tag != tag:
            found = _KINDS.get(root.tag.rpartition("}")[2], "XML of another kind")
            cure = "the map that uses it" if tag == "map" and root.tag in _KINDS else _KINDS[tag]
            raise Unreadable(f"it is {found}, not {_KINDS[tag]}. Choose {cure}.")
        self.count_used(_count_outside_palette(root), key)
        self._roots[key] = root
        return root

    def count_used(self, elements: int, key: str) -> None:
        self._used.spend(elements, file=self.shown(key))

    def take_spares(self) -> None:
        """Add the unused tilesets and pictures to the Bundle, for a designer's copy.

        They cannot spoil the map: one that is missing, or that there is no room for, is left out.
        """
        most = min(self._bytes + limits.SPARE_BYTES, limits.TOTAL_BYTES)
        for tag in ("tileset", "image"):
            named = [(key, node) for key, root in self._roots.items() for node in root.iter(tag)]
            for referrer, node in named:
                if len(self._asked) >= limits.FILES or self._bytes >= most:
                    return
                key = self.key(referrer, node.get("source", ""))
                if node.get("source") and key not in self._asked:
                    self._take_spare(key, tag, most - self._bytes)

    def _take_spare(self, key: str, tag: str, room: int) -> None:
        with suppress(ReadingStopped):
            data = self._fetch(key, min(room, limits.DOCUMENT_BYTES) if tag == "tileset" else room)
            if tag == "image" and data.startswith(b"<") and b"<image" in data:
                self.image(key)  # an SVG that may link other pictures
        if tag == "tileset" and key in self._read:
            try:
                self.document(key, tag)
            except ReadingStopped:  # so its paths cannot be rewritten
                del self._read[key]

    def image(self, key: str, *, linked: bool = False) -> Image:
        """An SVG that another links may link nothing itself."""
        if key in self._images:
            return self._images[key]

        def follow(link: str) -> Image | None:
            try:
                return None if linked else self.image(self._linked(key, link), linked=True)
            except ReadingStopped as error:  # the map can be played without it
                self.broken_links.setdefault(key, {})[link] = str(error)
                return None

        image = self._measurer.measure(key, self._fetch(key, limits.IMAGE_BYTES), follow)
        if not (linked and image.view):
            self._images[key] = image
        return image

    def beside(self, written: str) -> str:
        """The key of a file that one of the map's properties names."""
        return self._in_folder(self.main, written, "Move it there.")

    def data(self, key: str, most: int) -> bytes:
        return self._fetch(key, most)

    def _linked(self, svg: str, link: str) -> str:
        """The key of a picture that an SVG links."""
        return self._in_folder(svg, unquote(_FILE_URL.sub("", link)), "Move it there, or embed it.")

    def _in_folder(self, referrer: str, written: str, cure: str) -> str:
        """The key of a file that must lie in the map's own folder."""
        if self._packed is not None:
            parts = self.key(referrer, written).split("/")
            roundabout = _ROOTED.match(written) or (referrer == self.main and parts[0] == "..")
            # Such a path ends with its key.
            tails = ("/".join(parts[n:]) for n in range(len(parts) if roundabout else 1))
            return next((tail for tail in tails if tail in self._packed), "")
        path = self._beside(referrer, written)
        # Its spelling is judged first, since to look at a path on another computer is to call it.
        inside = "://" not in written and "\0" not in written and self._inside(path)
        if not inside or not _real(path).is_relative_to(_real(self._folder)):
            raise Unreadable(f"it is outside the map's folder. {cure}")
        return self._adopt(referrer, written)

    def _beside(self, referrer: str, written: str) -> str:
        """Absolute and without "..". Like Tiled, this does not follow symbolic links."""
        folder = os.path.dirname(self._paths[referrer])
        return os.path.normpath(os.path.join(folder, written.replace("\\", "/")))

    def _inside(self, path: str) -> bool:
        inside = os.path.normcase(path).startswith(os.path.normcase(self._folder))
        return inside and len(path) > len(self._folder)

    def _adopt(self, referrer: str, written: str) -> str:
        """Give a key to the file at a written path."""
        path = self._beside(referrer, written)
        if (known := os.path.normcase(path)) not in self._keys:
            if self._inside(path):
                key = path[len(self._folder) :].replace(os.sep, "/")
            else:
                key = f"shared/{os.path.basename(path)}"
            while key in self._paths:
                key = f"shared/{len(self._paths)}/{key}"
            self._paths[key], self._keys[known] = path, key
        return self._keys[known]

    def _rewrite(self, referrer: str) -> bytes:
        def new_path(written: str) -> str:
            key = self._adopt(referrer, written)
            if "\\" not in written and _joined(referrer, written) == key:
                return written
            return posixpath.relpath(f"/{key}", f"/{posixpath.dirname(referrer)}")

        document = Document(self._read[referrer])
        moved = document.redirect(new_path)
        return document.encode() if document.forget_export() or moved else self._read[referrer]

    def _fetch(self, key: str, most: int) -> bytes:
        if key in self._read:
            return self._read[key]
        self._asked[key] = None
        cure = "Gather the small pictures into a sheet."
        limits.within(len(self._asked), limits.FILES, "files in use", cure)
        if self._packed is None and key in self._paths:
            data = _read_file(Path(self._paths[key]), most)
        elif self._packed is not None and key in self._packed:
            data = self._packed[key]
            _check_size(key, len(data), most)
        else:
            raise Unreadable("it is not among the files that were saved with the map.")
        if (total := self._bytes + len(data)) > limits.TOTAL_BYTES:
            largest, _ = max([*self._read.items(), (key, data)], key=lambda file: len(file[1]))
            raise ReadingStopped(
                f"there are {total:,} bytes in the map and its files, and the limit is "
                f"{limits.TOTAL_BYTES:,}. Scale down the largest pictures, or save them as JPEG, "
                f'beginning with "{self.shown(largest)}".'
            )
        self._bytes = total
        self._read[key] = data
        return data


def _joined(referrer: str, path: str) -> str:
    folder = posixpath.dirname(referrer)
    return posixpath.normpath(posixpath.join(folder, path.replace("\\", "/")))


def _count_outside_palette(root: Element) -> int:
    level, count = [root], 0
    while level:
        count += len(level)
        level = [
            child for node in level if len(node) for child in node if child.tag not in _PALETTE
        ]
    return count


def _real(path: str) -> Path:
    return Path(os.path.realpath(path))


def _as_text(name: str) -> str:
    """A file's name may hold bytes that are not text, and a key may not."""
    return name.encode(errors="replace").decode().replace("\\", "_")


def _check_size(name: str, size: int, most: int) -> None:
    if size > most == limits.IMAGE_BYTES:
        raise ReadingStopped(
            f'the image "{name}" is {size / limits.MEGABYTE:,.1f} MB, and the limit is '
            f"{most // limits.MEGABYTE} MB. Scale it down, or save it as a JPEG."
        )
    cure = "Compress its layers in Map > Map Properties, or split it if it is a tileset."
    limits.within(size, most, f'bytes in "{name}"', cure)


def _read_file(path: Path, most: int) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Unreadable("it is a folder. Choose a file inside it.")
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device might never end
            raise Unreadable("it is not an ordinary file. Choose one that is.")
        _check_size(_as_text(path.name), status.st_size, most)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise Unreadable("there is no such file. Put it back, or correct the path.") from error
    except OSError as error:
        raise Unreadable(f"{error.strerror}. Check the file and its folder.") from error
