import pytest

from companion.server.ports import PortBusy, listen, listen_from


@pytest.fixture
def busy():
    with listen("127.0.0.1", 0) as listener:
        yield listener.getsockname()[1]


def test_a_busy_port_is_named(busy):
    with pytest.raises(PortBusy, match=f"Port {busy} is in use"):
        listen("127.0.0.1", busy)


def test_a_port_that_is_busy_on_loopback_is_busy_for_all_adapters(busy):
    with pytest.raises(PortBusy):
        listen("0.0.0.0", busy)


def test_the_search_moves_up_from_a_busy_port(busy):
    with listen_from("127.0.0.1", busy) as listener:
        assert listener.getsockname()[1] > busy
