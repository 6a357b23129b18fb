import pytest

from tests.support import other_browsers, static_site
from tests.support.phones import Phone, browsers
from tests.support.serving import serving


@pytest.fixture(scope="package")
def launch(needs):
    needs("chromium")
    with browsers() as launch:
        yield launch


@pytest.fixture(scope="package")
def browser(launch):
    return launch()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def new_phone(browser, server):
    """Makes phones, and fails the test if any of them met a script or policy error."""
    phones = []

    def new_phone(browser=browser, server=server, **options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def webkit(needs):
    for name in ("webkit", "webkit-driver", "xvfb"):
        needs(name)
    return other_browsers.webkit


@pytest.fixture
def firefox(needs):
    for name in ("firefox", "geckodriver"):
        needs(name)
    return other_browsers.firefox


@pytest.fixture(scope="session")
def site(needs, tmp_path_factory):
    """The phone-only edition's folder. Mark its tests with the xdist group "site", so that one process builds it."""
    for name in ("node", "npm", "site-downloads"):  # tests reach no network
        needs(name)
    return static_site.build(tmp_path_factory.mktemp("site"))
