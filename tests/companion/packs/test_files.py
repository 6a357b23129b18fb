"""Packs and pictures from strangers, in folders and zips."""

import io
import os
import shutil
import unicodedata
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from cards.packs.fields import BadPack
from companion.packs import open_pack, pictures, shipped
from companion.packs.bundle import unpack
from tests.support.drawings import photo_of_drawing
from tests.support.flat_svg import is_flat
from tests.support.packs import WIZARDS, picture, with_art, written, zipped

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210mm" height="297mm" viewBox="0 0 210 297" xmlns="http://www.w3.org/2000/svg" onload="alert(1)"
  xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
  <inkscape:grid/><script>alert(1)</script>
  <defs><linearGradient id="a"><stop style="stop-color:#ff0000"/><stop offset="1" style="stop-color:#0000ff"/>
  </linearGradient><linearGradient id="b" xlink:href="#a"/></defs>
  <g inkscape:groupmode="layer" transform="translate(30,40)"><rect style="fill:url(#b)" width="40" height="20"/>
  <text x="12" y="14" style="font-size:12px;font-family:Papyrus;fill:#00ff00">Hi</text>{}</g>
</svg>"""


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png))).astype(int)


def prepared(file):
    return pictures.prepare(file).file


def art_of(bundle):
    (png,) = bundle.pictures.values()
    return png


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "RGB"), ("WEBP", "RGBA"), ("BMP", "RGB"), ("TIFF", "RGBA")],
)
def test_each_kind_of_picture_is_kept_as_a_cut_out_png(kind, mode):
    kept = prepared(picture(kind, mode=mode))
    art = pixels(kept)
    assert np.abs(art[len(art) // 2, art.shape[1] // 2] - (128, 0, 128, 255)).max() < 12
    assert art[0, 0, 3] == 0
    assert prepared(kept) == kept


@pytest.mark.slow
def test_a_heic_that_is_no_drawing_is_kept_whole():
    art = pixels(prepared((Path(__file__).parents[1] / "scan" / "three-cards.heic").read_bytes()))
    assert max(art.shape) <= 720
    assert art[..., 3].min() == 255


def test_nothing_but_pixels_is_kept_of_a_png():
    (notes := PngImagePlugin.PngInfo()).add_text("Address", "12 Our Street")
    assert prepared(picture(pnginfo=notes) + b"<script>") == prepared(picture())


@pytest.mark.parametrize(("table", "pencil"), [("wood", False), ("white", True)])
@pytest.mark.slow
def test_a_photo_of_a_drawing_loses_its_table_paper_and_shadow(table, pencil):
    art = pixels(prepared(photo_of_drawing(table, pencil=pencil)))
    height, width = art.shape[:2]
    assert width / height == pytest.approx(500 / 680, abs=0.06)  # the monster's own shape
    assert [art[y, x, 3] for y in (0, -1) for x in (0, -1)] == [0] * 4
    solid = art[art[..., 3] == 255][:, :3]
    assert 0.35 < len(solid) / (height * width) < 0.6
    assert (solid.min(axis=1) > 245).mean() > (0.8 if pencil else 0.1)  # white, not the lamp's yellow
    assert (solid.max(axis=1) < 150).mean() > 0.02  # the lines are there


@pytest.mark.slow
def test_an_inkscape_svg_is_drawn_and_cropped():
    art = pixels(prepared(INKSCAPE.format("").encode()))
    assert art.shape[1] / art.shape[0] == pytest.approx(2, abs=0.05)
    assert art[9, 9, 0] > 230 < art[9, -9, 2]
    assert (art[..., 1] > 200).mean() > 0.03  # its text


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (INKSCAPE.format('<image xlink:href="next-door.png" width="9" height="9"/>'), "may fetch nothing"),
        (INKSCAPE.format('<filter><feImage href="next-door.png"/></filter>'), "may fetch nothing"),
        (INKSCAPE.format("<text>龍</text>"), "cannot draw its “龍”"),
        ('<!DOCTYPE svg [<!ENTITY a "aaaa">]><svg>&a;</svg>', "XML entities"),
        ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "Nothing is drawn"),
        ("<svg><g>", "not a whole SVG"),
        ("<html/>", "not a picture"),
        ("words", "not a picture"),
        (picture()[:200], "damaged"),
    ],
    ids=lambda value: value[:18] if isinstance(value, str) and "<" not in value else "",
)
def test_a_picture_that_cannot_be_used_is_refused_by_name(tmp_path, file, said):
    with pytest.raises(BadPack, match=f"Line 8, Wizard: The picture “art.svg” .*{said}"):
        open_pack(written(tmp_path, with_art("art.svg"), {"art.svg": file.encode() if isinstance(file, str) else file}))


def test_pictures_are_found_however_their_names_were_typed(tmp_path):
    text, files = with_art(".\\art\\le sorcié.png"), {unicodedata.normalize("NFD", "Art/Le Sorcié.PNG"): picture()}
    from_folder = open_pack(written(tmp_path, text, files).parent)
    inside = {f"Our pack/{name}": file for name, file in {"Pack.TOML": text, **files}.items()}
    assert unpack(zipped({**inside, "__MACOSX/Our pack/._Pack.TOML": "\0"})) == from_folder
    assert art_of(from_folder) == prepared(picture())
    assert unpack(from_folder.as_zip()) == from_folder


def test_a_pack_reads_nothing_outside_its_folder(tmp_path):
    (outside := tmp_path / "private.png").write_bytes(picture())
    folder = written(tmp_path / "pack").parent
    (folder / "link.png").symlink_to(outside)
    (folder / "up").symlink_to(tmp_path)
    for name in ("../private.png", "..\\private.png", outside, "C:\\a.png", "link.png", "up/private.png", "file:a.png"):
        with pytest.raises(BadPack, match="outside the pack’s folder"):
            open_pack(written(folder, with_art(name)))
    with pytest.raises(BadPack, match="outside the pack’s folder"):
        unpack(zipped({"in/pack.toml": with_art("../a.png"), "a.png": picture()}))
    os.mkfifo(folder / "pipe.png")
    with pytest.raises(BadPack, match="not an ordinary file"):
        open_pack(written(folder, with_art("pipe.png")))


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.png": ""}, "no .toml files"),
        ({"a.toml": WIZARDS, "b.toml": WIZARDS}, "2 .toml files"),
        ({"a.toml": with_art("wizard.png"), "wizzard.png": ""}, "Did you mean “wizzard.png”"),
        ({"a.toml": WIZARDS} | {f"{at}": "" for at in range(500)}, "500 files at most"),
    ],
)
def test_a_wrong_zip_is_refused(files, said):
    with pytest.raises(BadPack, match=said):
        unpack(zipped(files))


def test_a_zip_that_swells_or_is_cut_short_is_refused():
    with pytest.raises(BadPack, match="60 MB at most once it is unzipped"):
        unpack(zipped({"a.toml": with_art("a.png"), "a.png": bytes(61_000_000)}))
    with pytest.raises(BadPack, match="damaged"):
        unpack(zipped({"a.toml": WIZARDS})[:-30])


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_whose_kind_could_unpack_without_bound_is_refused(method):
    with pytest.raises(BadPack, match="of a rare kind"):
        unpack(zipped({"a.toml": WIZARDS}, method))


def test_notepads_added_txt_is_overlooked(tmp_path):
    (tmp_path / "pack.toml.txt").write_text(WIZARDS)
    found = [open_pack(tmp_path), open_pack(tmp_path / "pack.toml"), unpack(zipped({"pack.toml.txt": WIZARDS}))]
    assert found == [unpack(WIZARDS.encode())] * 3


@pytest.mark.parametrize(("name", "encoding"), [("żółw.png", "cp852"), ("Ёж.png", "cp866"), ("bjørn.png", "utf-8")])
def test_a_zips_names_may_be_in_the_makers_own_code_page(name, encoding):
    unmarked = name.encode(encoding)
    stand_in = "x" * len(unmarked)
    file = zipped({"pack.toml": with_art(name), stand_in: picture()}).replace(stand_in.encode(), unmarked)
    assert len(unpack(file).pictures) == 1


def test_the_shipped_packs_keep_their_printed_ids():
    cards = {card.id: card.name for pack in shipped.packs() for card in pack.set.cards}
    printed = {"R53ZP85KK": "yellow tooth fairy", "R0K9N1XT4": "snowman", "G313B02SZ": "Give and Take 2"}
    assert cards.items() >= printed.items()


def test_the_shipped_packs_are_ordinary_packs_with_flat_art(tmp_path):
    folder = shutil.copytree(Path(shipped.__file__).parent, tmp_path / "copy")
    for pack in shipped.packs():
        assert open_pack(folder / f"{pack.slug}.toml").pack.set.cards == pack.set.cards
        assert pack.set.note == "Our own invention"
        assert all(is_flat(shipped.pictures()[each.art]) for each in pack.set.characters.values())
