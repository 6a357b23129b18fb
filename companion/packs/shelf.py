"""The packs that a family has: those that ship, and those in its data folder."""

import itertools
import re
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from cards.catalogue import Catalogue
from cards.decks import STANDARD
from cards.packs.fields import BadPack, hint, shown
from cards.packs.pack import Pack
from cards.packs.reader import read_pack
from cards.phrases import quoted
from companion.packs import shipped
from companion.packs.backups import Backup, backups_in, next_backup
from companion.packs.bundle import Bundle, as_text
from companion.referee.errors import Impossible, Missing, Stale
from printing.errors import PrintError
from printing.files import save_files
from printing.stock import Stock

MAX_PACKS = 100
MAX_PICTURE_BYTES = 1_000_000_000  # in one data folder

_STORED = re.compile(r"[a-z0-9-]+\.toml")
_PICTURE = re.compile(r"[0-9a-f]{32}")
_NOT_FOR_FILES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}  # Windows

Marks = tuple[int, ...]  # they change when a file does
Listing = tuple[tuple[Path, Marks], ...]


@dataclass(frozen=True)
class Added:
    pack: Pack
    replaced: Pack | None = None
    earlier: Path | None = None  # where the version that it replaced now lies, unless the two are the same


@dataclass(frozen=True)
class _Contents:
    packs: Mapping[str, Pack]
    damaged: Mapping[str, str]  # why, by slug
    catalogue: Catalogue


class Shelf:
    """The packs in a data folder, or with None just those that ship.

    It looks at the folder each time, so a running server sees what a command has added.
    """

    def __init__(self, data: Path | None = None) -> None:
        self._folder = data and data / "packs"
        self._lock = threading.Lock()

    def catalogue(self) -> Catalogue:
        return self._contents().catalogue

    def stock(self) -> Stock:
        """Return all that there is to print. A picture that is lost raises PrintError."""
        return Stock(self.catalogue(), lambda art: self.picture(art) or Stock().picture(art))

    def packs(self) -> list[Pack]:
        return list(self._contents().packs.values())

    def damaged(self) -> Mapping[str, str]:
        return self._contents().damaged

    def pack(self, slug: str) -> Pack:
        packs = self._contents().packs
        if slug not in packs:
            raise Missing(
                "no_pack", f"There is no pack called {shown(slug)}. {hint(slug, list(packs), 'There are', 'and')}"
            )
        return packs[slug]

    def picture(self, art: str) -> bytes | None:
        """Return a PNG, or one of our own SVGs. `art` may come from a stranger's table."""
        if self._folder and _PICTURE.fullmatch(art):
            with suppress(OSError):
                return (self._folder / "pictures" / f"{art}.png").read_bytes()
        return shipped.pictures().get(art)

    def uses_picture(self, art: str) -> bool:
        """Whether a pack that is not in the bin has a card with this picture."""
        return any(character.art == art for pack in self.packs() for character in pack.set.characters.values())

    def bundle(self, slug: str) -> Bundle:
        pack = self.pack(slug)
        paths = [
            card["art"] for kind in ("rumblers", "rainbows") for card in pack.document.get(kind, ()) if "art" in card
        ]
        pictures = {path: picture for path in paths if (picture := self.picture(Path(path).stem))}
        if len(pictures) < len(set(paths)):
            raise Impossible("lost_picture", f"{quoted(pack.name)} has lost a picture. Edit it, or add it again.")
        return Bundle(pack, pictures)

    def add(
        self, bundle: Bundle, *, may_replace: bool = True, may_lose_cards: bool = True, editing: str | None = None
    ) -> Added:
        """Keep a new pack, or a new version of one that is here. `editing` names the one that it must replace."""
        with self._lock:
            old = self.version_of(bundle.pack, editing)
            pack = replace(bundle.pack, set=replace(bundle.pack.set, slug=old.slug if old else self._free(bundle.pack)))
            changed = old is None or old.document != pack.document
            if old and old in shipped.packs():
                return Added(old, old)
            if old and changed and not may_replace:
                changes = " ".join(pack.changes_from(old))
                raise Stale("pack_exists", f"That is another version of {quoted(old.name)}. {changes}".strip())
            if old and not may_lose_cards and (losses := pack.losses_from(old)):
                raise Stale("cards_lost", f"This replaces {quoted(old.name)}. {losses[0]}")
            self._save_pictures(bundle)
            earlier = self._back_up(pack.slug) if old and changed else None
            self._save(self._place(), {f"{pack.slug}.toml": bundle.toml})
            return Added(pack, old, earlier)

    def remove(self, slug: str) -> Path:
        """Put a pack in the bin, and return where its file now lies."""
        with self._lock, _changing(self._place()):
            if slug not in self.damaged() and (pack := self.pack(slug)) in shipped.packs():
                raise Impossible("shipped_pack", f"{quoted(pack.name)} comes with Cardside, so it cannot be removed.")
            return (self._place() / f"{slug}.toml").rename(next_backup(self._place(), slug))

    def backups(self) -> list[Backup]:
        return backups_in(self._place())

    def pack_in(self, backup: Backup) -> Pack | None:
        """Return the pack that a backup holds, or None if it cannot be read."""
        try:
            return _read(backup.path, backup.slug, _marks(backup.path))
        except (BadPack, OSError):
            return None

    def has_version_of(self, backup: Backup) -> bool:
        pack = self.pack_in(backup)
        return pack is not None and any(map(pack.is_version_of, self.packs()))

    def restore(self, backup: Backup) -> Pack:
        """Take a pack out of the bin. Any version of it that is here goes into the bin."""
        pack = self.pack_in(backup)
        if pack is None:
            raise BadPack(f"That pack is damaged. Mend {backup.path.name} in the data folder’s packs, and try again.")
        added = self.add(Bundle(pack, {}))
        with _changing(self._place()):
            backup.path.unlink(missing_ok=True)
        return added.pack

    def erase(self, backups: Iterable[Backup], still_used: Iterable[str]) -> None:
        """Erase backups for good, and each picture that neither a file here nor a text in `still_used` names."""
        folder = self._place()
        with self._lock, _changing(folder):
            for backup in backups:
                backup.path.unlink(missing_ok=True)
            # As plain text, so that a damaged file, or one in UTF-16, keeps its pictures too.
            files = [path.read_bytes().replace(b"\0", b"").decode("latin-1") for path in folder.glob("*.toml")]
            named = {art for text in (*files, *still_used) for art in _PICTURE.findall(text)}
            for picture in folder.glob("pictures/*.png"):
                if _PICTURE.fullmatch(picture.stem) and picture.stem not in named:
                    picture.unlink()

    def version_of(self, pack: Pack, editing: str | None = None) -> Pack | None:
        """Return the pack here that adding this one would replace. Raises BadPack if it could not be added."""
        old = self.pack(editing) if editing else next(filter(pack.is_version_of, self.packs()), None)
        if old and (old.id, old.set.game) != (pack.id, pack.set.game):
            raise BadPack("A pack keeps its game and its id for good. Make a new pack instead.")
        if old and old in shipped.packs() and old.document != pack.document:
            raise BadPack(f"That is the id of {quoted(old.name)}, which comes with Cardside. Give yours another.")
        for other in self.packs():
            if (old is None or other.slug != old.slug) and not other.card_ids.isdisjoint(pack.card_ids):
                raise BadPack(f"Some of its cards are in {quoted(other.name)} ({other.slug}). Remove that pack first.")
        return old

    def _free(self, pack: Pack) -> str:
        contents = self._contents()
        if len(contents.packs) - len(shipped.packs()) >= MAX_PACKS:
            raise Impossible("too_many_packs", f"Cardside keeps {MAX_PACKS} packs at most. Remove one first.")
        taken = {*contents.packs, *contents.damaged, *_NOT_FOR_FILES, "new", *_standard_slugs()}
        slugs = itertools.chain([pack.slug], (f"{pack.slug}-{number}" for number in itertools.count(2)))
        return next(slug for slug in slugs if slug not in taken)

    def _save_pictures(self, bundle: Bundle) -> None:
        folder = self._place() / "pictures"
        new = {Path(at).name: file for at, file in bundle.pictures.items() if self.picture(Path(at).stem) != file}
        if not new:
            return
        if sum(path.stat().st_size for path in folder.glob("*.png")) + sum(map(len, new.values())) > MAX_PICTURE_BYTES:
            raise Impossible("too_many_pictures", "No more pictures fit. Remove a pack and empty the bin.")
        self._save(folder, new)

    def _back_up(self, slug: str) -> Path:
        folder = self._place()
        backup = next_backup(folder, slug)
        with _changing(folder):
            self._save(folder, {backup.name: (folder / f"{slug}.toml").read_bytes()})
        return backup

    def _save(self, folder: Path, files: Mapping[str, bytes]) -> None:
        try:
            with suppress(OSError):  # which save_files then puts into words
                self._place().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            save_files(folder, files.items())
        except PrintError as error:
            raise Impossible("cannot_save", str(error)) from error

    def _place(self) -> Path:
        assert self._folder, "only a shelf with a data folder can be changed"
        return self._folder

    def _contents(self) -> _Contents:
        listing = []
        for path in sorted(self._folder.glob("*.toml"), key=lambda path: path.stem) if self._folder else ():
            with suppress(OSError):  # just removed
                if _STORED.fullmatch(path.name):
                    listing.append((path, _marks(path)))
        return _read_all(tuple(listing))


@contextmanager
def _changing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Impossible("cannot_save", f"The packs in {folder} cannot be changed: {error.strerror}.") from error


def _marks(path: Path) -> Marks:
    stat = path.stat()
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


def _standard_slugs() -> set[str]:
    return {card_set.slug for game in STANDARD.decks for card_set in STANDARD.sets(game)}


@lru_cache(4)
def _read_all(listing: Listing) -> _Contents:
    packs = {pack.slug: pack for pack in shipped.packs()}
    damaged = {}
    for path, marks in listing:
        try:
            pack = _read(path, path.stem, marks)
            if path.stem in packs.keys() | _standard_slugs():
                raise BadPack("Another set has its name. Rename the file.")
            if twin := next((other for other in packs.values() if other.card_ids & pack.card_ids), None):
                raise BadPack(f"Its cards are in {twin.slug} too.")
            packs[path.stem] = pack
        except (BadPack, OSError) as trouble:
            damaged[path.stem] = getattr(trouble, "strerror", None) or str(trouble)
    return _Contents(packs, damaged, STANDARD.plus(pack.set for pack in packs.values()))


@lru_cache(2 * MAX_PACKS)
def _read(path: Path, slug: str, marks: Marks) -> Pack:
    pack = read_pack(as_text(path.read_bytes()))
    return replace(pack, set=replace(pack.set, slug=slug))
