"""WebKit and Firefox as Debian ships them, which Playwright cannot drive. Selenium can.

It is always told where the driver is, so its manager, which fetches drivers and reports usage, never runs.
"""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.support.needs import find
from tests.support.phones import SCREEN
from tests.support.switchboard import switchboard

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def browser_for(url, engine, **options):
    """Yields a driver. It has a phone's screen and reaches only `url`'s server. `engine` is `webkit` or `firefox`."""
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        board = stack.enter_context(switchboard(urlsplit(url).hostname, urlsplit(url).port))
        yield stack.enter_context(engine(board, {"PATH": os.environ["PATH"], "HOME": home}, **options))


@contextmanager
def webkit(proxy, env):
    program, browser = str(find("webkit-driver")), find("webkit")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://{proxy}")
    with _screen() as display:
        env |= {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
            bars = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(SCREEN["width"], SCREEN["height"] + bars)  # its toolbar keeps it about 450 wide
            yield driver


@contextmanager
def firefox(proxy, env, preferences=None):
    program, browser = str(find("geckodriver")), str(find("firefox"))
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = browser, True
    options.proxy = Proxy({"socksProxy": proxy, "socksVersion": 5})
    options.add_argument("--headless")
    options.preferences.update(_QUIET_FIREFOX | (preferences or {}))
    env |= {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with webdriver.Firefox(options, webdriver.FirefoxService(program, env=env)) as driver:
        # No window of Firefox's is as narrow as a phone.
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=SCREEN)
        yield driver


@contextmanager
def _screen():
    """An X server of our own, on whichever display is free."""
    command = [find("xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
