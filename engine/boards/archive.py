"""A map and its files as a zip. It may come from anybody, so it is judged before it is inflated."""

import io
import posixpath
import re
import stat
import struct
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.boards import limits
from engine.boards.bundle import Bundle
from engine.boards.errors import Unreadable
from engine.boards.tiled.attributes import quoted
from engine.wording import listed

_AGAIN = 'Ask for a new one, made with Share in the workshop or with "parlour pack".'
_DAMAGED = f"the zip is damaged or cut short. {_AGAIN}"
_LARGEST = limits.TOTAL_BYTES + 2 * limits.MEGABYTE  # with the zip's own headers
_ENTRIES = 4 * limits.FILES  # with folders, and Finder's notes on each
_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8 = 0x1, 0x800  # an entry's flags
_MAP = re.compile(r"(?i).*\.tm[xj]")
# A desktop's litter, and whatever would make Tiled run the sender's commands.
_PASSED_OVER = re.compile(
    r"(?i)(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\.(tiled-\w+|m?js|py)$"
)
_NOT_ON_WINDOWS = re.compile(
    r'(?i)[\0-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)'
)
_LONGEST_PATH = 200  # bytes
_FAULTS = (
    BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
)


def read_archive(path: Path) -> Bundle:
    """Nothing is written. Raises ReadingStopped."""
    try:
        _check_total(path.stat().st_size, _LARGEST)
        data = path.read_bytes()
    except OSError as error:
        raise Unreadable(f"{error.strerror}. Check the file and its folder.") from error
    limits.within(data.count(_ENTRY), _ENTRIES, "entries in the zip", _AGAIN)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive)
            main = _the_map(entries)
            top = posixpath.commonpath([posixpath.dirname(name) for name in entries])
            files = {name: _inflated(archive, entry) for name, entry in entries.items()}
    except _FAULTS as error:
        raise Unreadable(_DAMAGED) from error
    start = len(top) + bool(top)
    return Bundle(main[start:], {name[start:]: data for name, data in files.items()})


def zipped(bundle: Bundle) -> bytes:
    """The same files give the same bytes. Raises Unreadable if a friend could not open it."""
    _check_names(bundle.files, "Rename it, and save the map again.")
    with ZipFile(output := io.BytesIO(), "w") as archive:
        for name in sorted(bundle.files, key=lambda name: (name != bundle.main, name)):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, bundle.files[name], ZIP_DEFLATED)
    return output.getvalue()


def _entries(archive: ZipFile) -> dict[str, ZipInfo]:
    files = []
    for entry in archive.infolist():
        name = _name_of(entry)
        if name.startswith("/") or re.match("[A-Za-z]:", name) or ".." in name.split("/"):
            raise Unreadable(f"the zip names {quoted(name)}, which is outside it. {_AGAIN}")
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise Unreadable(f"{quoted(name)} in the zip is a link, and not a file. {_AGAIN}")
        if not (name.endswith("/") or _PASSED_OVER.search(name)):
            files.append((posixpath.normpath(name), entry))
    _check_names((name for name, _ in files), _AGAIN)
    limits.within(len(files), limits.FILES, "files in the zip", _AGAIN)
    _check_total(sum(entry.file_size for _, entry in files), limits.TOTAL_BYTES)
    for name, entry in files:
        if entry.flag_bits & _ENCRYPTED:
            raise Unreadable(f"the zip is locked with a password. {_AGAIN}")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable(f"the zip is compressed in a way that Parlour does not read. {_AGAIN}")
        most = limits.DOCUMENT_BYTES if _MAP.fullmatch(name) else limits.IMAGE_BYTES
        limits.within(entry.file_size, most, f"bytes in {quoted(name)}", _AGAIN)
    return dict(files)


def _name_of(entry: ZipInfo) -> str:
    """Finder writes UTF-8 without saying so, and with each accent apart from its letter."""
    name = entry.orig_filename.replace("\\", "/")
    if not entry.flag_bits & _UTF8:
        with suppress(UnicodeError):
            return unicodedata.normalize("NFC", name.encode("cp437").decode())
    return name


def _check_names(names: Iterable[str], cure: str) -> None:
    """Each must stand for one file of its own on Linux, Windows and macOS alike."""
    taken: dict[str, tuple[str, bool]] = {}  # how it is spelt, and whether it is a file
    for name in names:
        parts = name.split("/")
        if len(name.encode()) > _LONGEST_PATH or any(map(_NOT_ON_WINDOWS.search, parts)):
            raise Unreadable(f"{quoted(name)} is a name that Windows does not allow. {cure}")
        for depth in range(1, len(parts) + 1):
            path, is_file = "/".join(parts[:depth]), depth == len(parts)
            folded = unicodedata.normalize("NFC", path).casefold()
            if (other := taken.get(folded)) and (is_file or other != (path, False)):
                both = f"{quoted(other[0])} and {quoted(path)}"
                raise Unreadable(f"{both} would be one file on Windows and macOS. {cure}")
            taken[folded] = path, is_file


def _check_total(size: int, most: int) -> None:
    if size > most:
        raise Unreadable(
            f"the zip holds {size / limits.MEGABYTE:,.0f} MB, and the limit for a map and its "
            f"files is {limits.TOTAL_BYTES // limits.MEGABYTE} MB. {_AGAIN}"
        )


def _the_map(names: Iterable[str]) -> str:
    maps = sorted(filter(_MAP.fullmatch, names))
    if not maps:
        raise Unreadable(f"the zip holds no Tiled map, which would end in .tmx or .tmj. {_AGAIN}")
    if len(maps) > 1:
        some = listed(map(quoted, maps[:2]))
        raise Unreadable(f"the zip holds {len(maps)} maps, such as {some}. Pack each by itself.")
    return maps[0]


def _inflated(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Never beyond the size that it states. If that was a lie, its checksum fails."""
    with archive.open(entry) as file:
        data = file.read(entry.file_size + 1)
    if len(data) != entry.file_size:
        raise Unreadable(_DAMAGED)
    return data
