"""The laptop's edition in the engines of iPhones and of Firefox."""

import pytest

from tests.support.other_phones import phone_in, play_gumball, play_rumble
from tests.support.phones import HOST


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_one_game_of_each(engine, server, request):
    with phone_in(request.getfixturevalue(engine), f"http://{HOST}:{server.port}/?key={server.key}") as phone:
        assert phone.driver.execute_script("return isSecureContext") is False
        play_gumball(phone)
        phone.go_home()
        play_rumble(phone)
