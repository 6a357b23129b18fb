"""The lone phone's referee, run in ordinary Python."""

import gc

from werkzeug import Request

from companion.site.phone.app import Phone


def test_answered_requests_do_not_pile_up(tmp_path):
    phone = Phone(str(tmp_path), "release", lambda: None)
    gc.collect()
    gc.disable()  # as good as so in a browser, whose Python seldom collects
    try:
        before = requests_in_memory()
        for _ in range(20):
            assert phone.answer("GET", "api/tables", {}, b"")[0] == 200
        assert requests_in_memory() <= before + 1
    finally:
        gc.enable()


def requests_in_memory():
    return sum(type(thing) is Request for thing in gc.get_objects())
