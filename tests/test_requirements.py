"""pip takes the newest version allowed even if it must compile it, so each laptop's bounds must end on a wheel."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
RELEASES = ["46.0.3", "48.0.1", "49.0.0", "50.0.0", "51.0.1"]  # of cryptography


@pytest.mark.parametrize(
    ("system", "machine", "with_wheels"),
    [
        ("win32", "ARM64", ["46.0.3", "51.0.1"]),
        ("win32", "AMD64", RELEASES),
        ("darwin", "x86_64", ["46.0.3", "48.0.1"]),
        ("darwin", "arm64", RELEASES),
        ("linux", "x86_64", RELEASES),
    ],
)
def test_each_laptop_gets_the_newest_cryptography_that_it_need_not_compile(system, machine, with_wheels):
    laptop, allowed = {"sys_platform": system, "platform_machine": machine}, RELEASES
    for needed in map(Requirement, PROJECT["dependencies"]):
        if needed.name == "cryptography" and (not needed.marker or needed.marker.evaluate(laptop)):
            allowed = list(needed.specifier.filter(allowed))
    assert allowed[-1] == with_wheels[-1]
