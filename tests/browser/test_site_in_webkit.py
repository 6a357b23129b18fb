"""The phone-only edition in the engine of iPhones."""

from contextlib import closing

import pytest

from tests.support.other_phones import phone_in, play_gumball
from tests.support.static_site import Host


@pytest.mark.slow
@pytest.mark.xdist_group("site")
def test_a_game_with_a_photo_and_a_reload_once_the_host_has_stopped(webkit, site):
    with closing(Host(site)) as host, phone_in(webkit, host.url) as phone:
        phone.expect("#stored", "Ready to play offline")
        host.close()
        play_gumball(phone)
