"""A child's picture arrives whole, or its maker is told why not. The files in pictures/ were made for these tests."""

import io

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw

from companion.packs import BadPack, Shelf, open_pack
from companion.packs.pictures import from_pixels, prepare
from tests.printing.paper import lettering
from tests.support.drawings import monster
from tests.support.packs import PICTURES, picture, with_art, written

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="green"/>{}</svg>'


def opened(kept):
    return np.asarray(Image.open(io.BytesIO(kept.file))).astype(int), " ".join(kept.notes)


def sample(name):
    return opened(prepare((PICTURES / name).read_bytes(), name))


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def share_of(color, art):
    return (np.abs(art - (*color, 255)).max(axis=2) < 30).mean()


@pytest.mark.parametrize("name", ["snow-1300.png", "snow-palette.png"])
@pytest.mark.slow
def test_a_white_figure_on_a_clear_ground_keeps_its_body(name):
    art, notes = sample(name)
    assert (share_of((255, 255, 255), art) > 0.45, art[0, 0, 3], notes) == (True, 0, "")


@pytest.mark.parametrize(
    ("name", "shape", "why"), [("snow-on-sky.png", 1, "no plain sheet"), ("lined.jpg", 0.75, "ruled")]
)
@pytest.mark.slow
def test_a_doubtful_picture_is_kept_whole_and_says_so(name, shape, why):
    art, notes = sample(name)
    assert (art[..., 3].min(), art.shape[1] / art.shape[0]) == (255, shape)
    assert "kept whole, in a frame" in notes
    assert why in notes


@pytest.mark.slow
def test_faint_pencil_is_kept_beside_a_bold_sun():
    art, _ = sample("pencil-sun.jpg")
    legs = art[len(art) * 3 // 4 :]
    assert share_of((255, 190, 10), art) > 0.04
    assert ((legs[..., :3].max(axis=2) < 180) & (legs[..., 3] == 255)).sum() > 200
    assert art[-1, -1, 3] == 0


def photographed(draw, table=True, paper=(1, 1, 1)):
    draw(ImageDraw.Draw(sheet := monster().copy()))
    scene = Image.new("RGB", (520, 700) if table else (420, 594), (150, 105, 60))
    scene.paste(Image.fromarray((np.asarray(sheet.reduce(2)) * paper).astype(np.uint8)), (50, 53) if table else (0, 0))
    lit = np.asarray(scene) * (0.88, 0.84, 0.76) + np.random.default_rng(0).normal(0, 2, (scene.height, scene.width, 3))
    return opened(from_pixels(Image.fromarray(lit.astype(np.uint8)).convert("RGBA").tobytes(), scene.width))


@pytest.mark.parametrize("table", [True, False])
@pytest.mark.parametrize(
    "draw",
    [
        lambda pen: pen.ellipse((700, -140, 980, 140), "gold"),
        lambda pen: pen.rectangle((0, 1050, 840, 1188), "green"),
        lambda pen: (pen.rectangle((0, 0, 840, 120), "skyblue"), pen.rectangle((0, 1050, 840, 1188), "green")),
    ],
    ids=["a sun in the corner", "grass", "sky and grass"],
)
@pytest.mark.slow
def test_colour_at_the_papers_edge_is_never_thrown_away_as_the_table(draw, table):
    art, notes = photographed(draw, table)
    assert (art[..., 3].min(), "kept whole" in notes) == (255, True)


def test_ruled_paper_that_a_scanner_has_whitened_is_kept_whole():
    pen = ImageDraw.Draw(sheet := monster().reduce(2))
    for y in range(30, 590, 20):
        pen.line((0, y, 420, y), "lightblue")
    assert "ruled" in opened(from_pixels(sheet.convert("RGBA").tobytes(), 420))[1]


def test_coloured_paper_is_kept():
    assert "not on white paper" in photographed(lambda pen: None, paper=(1, 0.8, 0.85))[1]


@pytest.mark.parametrize(
    "draw",
    [
        lambda pen: pen.ellipse((80, 80, 200, 200), None, (200, 200, 200), 6),
        lambda pen: pen.ellipse((80, 80, 200, 200), (255, 250, 205)),
        lambda pen: pen.ellipse((80, 80, 92, 92), "black"),
    ],
    ids=["faint pencil", "pale crayon", "a dot"],
)
def test_a_cut_out_keeps_a_slight_mark_far_from_the_figure(draw):
    art, notes = photographed(draw)
    assert (art[:20, :40, 3].max(), art[-1, 0, 3], notes) == (255, 0, "")
    assert len(art) == pytest.approx((930 - 80) / 2, abs=15)


def test_a_pack_file_can_turn_the_cut_out_off(tmp_path):
    text = with_art("w.jpg").replace("art =", "cut_out = false\nart =")
    bundle = open_pack(written(tmp_path / "mine", text, {"w.jpg": picture("JPEG", mode="RGB")}))
    (kept,) = (Image.open(io.BytesIO(file)) for file in bundle.pictures.values())
    assert (kept.size, kept.getextrema()[3], bundle.notes) == ((120, 160), (255, 255), [])
    (tmp_path / "shared.zip").write_bytes(bundle.as_zip())
    assert open_pack(tmp_path / "shared.zip") == bundle


def test_a_png_is_turned_upright():
    art, _ = sample("exif6-rgba.png")
    assert share_of((220, 40, 40), art[: len(art) // 5]) > 0.05  # his hat


def test_a_colour_profile_is_followed():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_green = srgb.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")
    art, _ = opened(prepare(picture(color=(170, 60, 70), icc_profile=red_for_green)))
    assert share_of((60, 170, 70), art) > 0.7


def test_colours_that_cannot_be_known_are_noted():
    assert "CMYK with no colour profile" in opened(prepare(picture("JPEG", mode="CMYK")))[1]
    assert "profile is damaged" in opened(prepare(picture(icc_profile=b"no profile")))[1]


@pytest.mark.parametrize(("mode", "kind"), [("I;16", "PNG"), ("I;16B", "TIFF")])
def test_sixteen_bit_grey_is_not_clipped_to_white(mode, kind):
    art, _ = opened(prepare(saved(Image.new(mode, (200, 200), 100 * 257), kind)))
    assert share_of((100, 100, 100), art) == 1


@pytest.mark.parametrize("name", ["exif-text-resolution.jpg", "no-eoi.jpg", "big-xmp.png"])
def test_an_ordinary_file_with_odd_metadata_or_no_end_marker_opens(name):
    art, notes = sample(name)
    red, green, _, alpha = art[len(art) // 2, art.shape[1] // 2]
    assert (red > 180, green < 80, alpha, notes) == (True, True, 255, "")


def test_pixel_art_is_enlarged_with_no_new_colours():
    art, _ = sample("pixel16.png")
    assert len(art) > 600
    assert len(np.unique(art.astype(np.uint8).view(np.uint32))) <= len(Image.open(PICTURES / "pixel16.png").getcolors())


@pytest.mark.parametrize(
    "name",
    ["light-dark.svg", "white-page.svg", "entities.svg", "embedded-img-png.svg", "embedded-svg.svg", "monster.gif"],
)
@pytest.mark.slow
def test_a_green_figure_fills_its_picture(name):
    art, notes = sample(name)
    assert (share_of((55, 170, 68), art) > 0.35, art[0, 0, 3], notes) == (True, 0, "")


@pytest.mark.parametrize(
    ("file", "named"),
    [
        ((PICTURES / "flowroot.svg").read_bytes(), "“GRRR”"),
        (SVG.format('<rect width="2" height="2" style="fill: var(--leaf)"/>').encode(), "var(--leaf)"),
    ],
    ids=["flowed text", "a colour"],
)
@pytest.mark.slow
def test_what_cannot_be_drawn_is_named(tmp_path, file, named):
    (note,) = open_pack(written(tmp_path, with_art("w.svg"), {"w.svg": file})).notes
    assert note.startswith("The picture “w.svg”: Part of it cannot be drawn")
    assert named in note


def test_an_svg_inside_an_svg_may_fetch_nothing_either():
    inner = SVG.format('<image href="next-door.png"/>').replace("<", "%3C").replace('"', "%22")
    with pytest.raises(BadPack, match="may fetch nothing"):
        prepare(SVG.format(f'<image href="data:image/svg+xml,{inner}"/>').encode())


def printed(name, tmp_path):
    shelf = Shelf(tmp_path)
    card = shelf.add(open_pack(PICTURES / name)).pack.set.cards[0]
    return card, *lettering(card, stock=shelf.stock())


def test_a_zip_from_portuguese_windows_finds_its_picture():
    assert len(open_pack(PICTURES / "explorer-portuguese.zip").pictures) == 1


def test_a_turkish_name_is_printed(tmp_path):
    card, text, _ = printed("turkish.toml", tmp_path)
    assert (card.rumbler.title(), "INEK" in text) == ("İnek", True)  # its dot is drawn, not set


def test_a_long_word_does_not_shrink_the_text(tmp_path):
    _, _, letters = printed("long-word.toml", tmp_path)
    assert min(size for size, (_, top, _, _) in letters if top > 69) >= 7.9


def test_a_texts_lines_are_kept(tmp_path):
    card, _, letters = printed("line-breaks.toml", tmp_path)
    assert card.rumbler.combo_text == "Choose one:\n• Roar\n• Hide\n• Run away"
    bottoms = sorted(bottom for _, (left, top, _, bottom) in letters if top > 74 and left > 19)
    assert (np.diff(bottoms) > 0.9).sum() == 3
