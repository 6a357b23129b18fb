import errno
import os

import pytest

from printing.errors import PrintError
from printing.files import save_files


def failing(error):
    yield "a.pdf", b"new"
    raise error


def test_files_are_saved_in_a_new_folder(tmp_path):
    folder = tmp_path / "new" / "place"
    assert save_files(folder, [("a.pdf", b"A"), ("b.pdf", b"B")]) == [folder / "a.pdf", folder / "b.pdf"]
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == {"a.pdf": b"A", "b.pdf": b"B"}


def test_a_full_disk_leaves_the_old_file_as_it_was(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"old")
    with pytest.raises(PrintError, match="No space left"):
        save_files(tmp_path, failing(OSError(errno.ENOSPC, "No space left on device")))
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a.pdf": b"old"}


def test_an_interruption_leaves_nothing_behind(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        save_files(tmp_path / "new" / "place", failing(KeyboardInterrupt()))
    assert not list(tmp_path.iterdir())


def test_nothing_is_on_the_disk_while_files_are_drawn_so_a_kill_leaves_nothing(tmp_path):
    def drawn():
        for name in ("a.pdf", "b.pdf"):
            assert not list(tmp_path.iterdir())
            yield name, b"A"

    assert len(save_files(tmp_path, drawn())) == 2


def test_an_abandoned_draft_is_removed_but_not_a_fresh_one_or_another_programs(tmp_path):
    for name in (".a.pdf.0123abcd.part", ".film.part"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / ".b.pdf.0123abcd.part").touch()
    save_files(tmp_path, [("c.pdf", b"C")])
    assert {file.name for file in tmp_path.iterdir()} == {".film.part", ".b.pdf.0123abcd.part", "c.pdf"}


def test_a_folder_in_a_files_way_stops_every_file(tmp_path):
    (tmp_path / "b.pdf").mkdir()
    with pytest.raises(PrintError, match="a folder has that name"):
        save_files(tmp_path, [("a.pdf", b"A"), ("b.pdf", b"B")])
    assert [file.name for file in tmp_path.iterdir()] == ["b.pdf"]


@pytest.mark.parametrize("place", ["file", "file/inside"])
def test_an_unusable_folder_is_refused_before_any_drawing(tmp_path, place):
    (tmp_path / "file").touch()
    files = iter([("a.pdf", b"A")])
    with pytest.raises(PrintError, match="Cannot save"):
        save_files(tmp_path / place, files)
    assert list(files) == [("a.pdf", b"A")]
