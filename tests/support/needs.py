"""Everything outside Python that tests and benchmarks use. A test asks for it through the `needs` fixture."""

import shutil
from pathlib import Path

from companion.site import downloads


class NotInstalled(Exception):
    pass


def _program(*names):
    return lambda: next(filter(None, map(shutil.which, names)), None)


def _file(folder, pattern):
    return lambda: next(Path(folder).glob(pattern), None)


def _folder(folder, holding):
    return lambda: Path(folder, holding).is_file() and folder


def _site_downloads():
    return not downloads.missing(downloads.cache_folder()) and downloads.cache_folder()


# By name: how to find it, and what to install.
_OUTSIDE = {
    "chromium": (_program("chromium", "chromium-browser", "google-chrome", "chrome"), "Chromium or Chrome on PATH"),
    "firefox": (_program("firefox-esr", "firefox"), "Firefox on PATH"),
    "geckodriver": (_program("geckodriver"), "geckodriver on PATH"),
    "webkit": (_file("/usr/lib", "*/webkit2gtk-*/MiniBrowser"), "Debian's webkit2gtk-driver"),
    "webkit-driver": (_program("WebKitWebDriver"), "Debian's webkit2gtk-driver"),
    "xvfb": (_program("Xvfb"), "Debian's xvfb"),
    "node": (_program("node"), "Node.js on PATH"),
    "npm": (_program("npm"), "npm on PATH"),
    "scowl": (_folder("/usr/share/dict/scowl", "english-words.10"), "Debian's scowl"),
    "wordnet": (_folder("/usr/share/wordnet", "verb.exc"), "Debian's wordnet-base"),
    "site-downloads": (_site_downloads, "`python -m companion.site.downloads` to have been run"),
}


def find(name):
    """The path of a program or of a folder of data. Raises NotInstalled."""
    look, what = _OUTSIDE[name]
    if found := look():
        return Path(found)
    raise NotInstalled(f"needs {what}")
