"""How colours look to different eyes, and how much ink a picture takes."""

import numpy as np
from PIL import Image, ImageColor

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protan": np.array(
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]
    ),
    "deutan": np.array(
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]
    ),
    "tritan": np.array(
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]
    ),
}
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(rgb):
    value = np.asarray(rgb) / 255
    return np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def seen(color, vision):
    """A hex colour as linear RGB, to one kind of eye."""
    return (VISIONS[vision] @ linear(ImageColor.getrgb(color))).clip(0, 1)


def contrast(first, second, vision="typical"):
    """WCAG's ratio."""
    dark, light = sorted(_XYZ[1] @ seen(color, vision) for color in (first, second))
    return (light + 0.05) / (dark + 0.05)


def lab(linear_rgb):
    xyz = _XYZ @ linear_rgb / _XYZ.sum(axis=1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ciede2000(first, second):
    """The distance between two Lab colours."""
    lightness, a, b = np.array([first, second]).T

    def vividness(chroma):
        return np.sqrt(chroma**7 / (chroma**7 + 25.0**7))

    points = a * (1.5 - vividness(np.hypot(a, b).mean()) / 2) + 1j * b
    chroma, turn = abs(points), np.angle(points[1] * points[0].conjugate())
    hue = np.degrees(np.angle(points[0]) + turn / 2) % 360
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63))
    weight = 1 + sum(size * np.cos(np.radians(times * hue + phase)) for size, times, phase in waves)
    from_middle = (lightness.mean() - 50) ** 2
    by_lightness = (lightness[1] - lightness[0]) / (1 + 0.015 * from_middle / np.sqrt(20 + from_middle))
    by_chroma = (chroma[1] - chroma[0]) / (1 + 0.045 * chroma.mean())
    by_hue = 2 * np.sqrt(chroma.prod()) * np.sin(turn / 2) / (1 + 0.015 * chroma.mean() * weight)
    blue = -2 * vividness(chroma.mean()) * np.sin(np.radians(60 * np.exp(-(((hue - 275) / 25) ** 2))))
    return float(np.sqrt(by_lightness**2 + by_chroma**2 + by_hue**2 + blue * by_chroma * by_hue))


def ink(picture: Image.Image):
    """Coverage on a black-and-white printer, and on a colour one that prints all grey with black."""
    cmy = 255 - np.asarray(picture)
    black = np.minimum(np.minimum(cmy[..., 0], cmy[..., 1]), cmy[..., 2])
    return np.array([255 - np.asarray(picture.convert("L")).mean(), 3 * cmy.mean() - 2 * black.mean()]) / 255
