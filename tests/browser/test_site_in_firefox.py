"""The phone-only edition has no laptop to send a picture to when the browser will not let it see one."""

from contextlib import closing

import pytest

from tests.support.other_phones import phone_in
from tests.support.photos import photo_of
from tests.support.static_site import Host
from tests.support.words import ids_for


@pytest.mark.slow
@pytest.mark.xdist_group("site")
def test_fingerprinting_protection_is_blamed_for_a_photo_and_not_the_light(firefox, site):
    resisting = {"privacy.resistFingerprinting": True}
    with closing(Host(site)) as host, phone_in(firefox, host.url, preferences=resisting) as phone:
        phone.expect("#stored", "Ready to play offline")
        phone.start("gumball")
        phone.photograph(photo_of(ids_for("CAT")))
        phone.expect_within(".camera .note", "fingerprinting protection scrambles pictures")
