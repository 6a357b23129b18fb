"""Pack files to test with."""

import io
import zipfile
from pathlib import Path

from PIL import Image, ImageDraw

PICTURES = Path(__file__).parents[1] / "companion" / "packs" / "pictures"
WIZARDS = """\
game = "rumble"
name = "Wizards and Dragons"

[[rumblers]]
name = "Wizard"
rival = "Dragon"
copies = 2
combo = "Fireball"
effects = [{ do = "draw", who = "next", cards = 2 }, { do = "reverse" }]

[[rumblers]]
name = "Dragon"
rival = "Wizard"
combo = "Hoard"
effects = [{ do = "give", who = "fewest" }]

[[rainbows]]
name = "Birthday Cake"
copies = 2
combo = "Party"
effects = [{ do = "draw", who = "opponents", cards = 1 }]
"""
VOWELS = 'game = "gumball"\nname = "More vowels"\nletters = { red = "AEE", blue = "IO" }\nwilds = 2\n'


def with_art(name, text=WIZARDS):
    return text.replace('combo = "Fireball"', f"art = '{name}'\ncombo = \"Fireball\"")


def picture(kind="PNG", color="purple", mode="RGBA", **options):
    """A disc, on a clear ground or a white one."""
    image = Image.new(mode, (120, 160), (0, 0, 0, 0) if mode == "RGBA" else "white")
    ImageDraw.Draw(image).ellipse((25, 30, 95, 130), color)
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def written(folder, text=WIZARDS, files=None):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {"pack.toml": text.encode(), **(files or {})}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return folder / "pack.toml"
