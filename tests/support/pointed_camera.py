"""A live camera that a test points at one picture after another, so that nothing hangs on a film's timing."""

import base64

from tests.support.photos import encoded, in_a_row, overhead
from tests.support.watching_phones import go_private

_CAMERA = """
    const lens = Object.assign(document.createElement("canvas"), { width: 960, height: 720 });
    let scene = null;
    let shift = 0;
    window.nudgeCamera = () => (shift = 12 - shift);
    window.pointCamera = async (jpeg) => {
        scene = await createImageBitmap(new Blob([Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0))]));
    };
    if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
        const pen = lens.getContext("2d");
        pen.fillStyle = "#8a5a36";
        setInterval(() => (scene ? pen.drawImage(scene, shift, 0, 960, 720) : pen.fillRect(0, 0, 960, 720)), 200);
        return lens.captureStream();
    };
"""


def with_live_camera(new_phone, **options):
    """Returns a phone on HTTPS, whose camera sees a bare table until `lay` is called."""
    return add_live_camera(go_private(new_phone(ignore_https_errors=True, **options)))


def add_live_camera(phone):
    phone.page.add_init_script(_CAMERA)
    return phone


def picture_of(cards, earlier=()):
    """Returns a JPEG of a row of cards, under a row of `earlier` ones if there are any."""
    rows = in_a_row(earlier, y=-75) + in_a_row(cards, y=75 if earlier else 0)
    return encoded(overhead(rows, zoom=2))


def lay(phone, cards, earlier=()):
    phone.page.evaluate("(jpeg) => pointCamera(jpeg)", base64.b64encode(picture_of(cards, earlier)).decode())
