"""What the terminal shows: where to go, and a QR code that takes a phone there with the key."""

import click
import qrcode

from companion.server.addresses import ServerAddresses
from companion.server.key import Key


def banner(addresses: ServerAddresses, key: Key, encoding: str) -> str:
    """Return the text for a terminal that can show only `encoding`."""

    def bold(address: str) -> str:
        return click.style(addresses.url(address), bold=True)

    def code(address: str) -> list[str]:
        return _qr_code(f"{addresses.url(address)}/?key={key.text}", encoding)

    address = addresses.address
    hotspot = addresses.hotspot
    local = addresses.local_address
    lines = [f"Cardside is ready at {bold(address or local)}"]
    if address:
        lines += code(address)
        lines.append("Point a phone's camera at the code. The phone must be on the same Wi-Fi.")
        lines.append(f"If you type the address instead, the key is {click.style(key.text, bold=True)}")
    elif addresses.everywhere:
        lines.append("No network found, so it works on this computer only.")
        lines.append("Join a Wi-Fi network, and the code for phones will appear here.")
    else:
        lines += code(local)
        lines.append("That address works on this computer only. Leave out --host to let phones join.")
    if hotspot and hotspot != address:
        lines.append(f"Phones on this computer's hotspot go to {bold(hotspot)}")
        lines += code(hotspot)
    if others := [offer for offer in addresses.offers if str(offer.ip) not in (address, hotspot)]:
        lines.append("If a phone cannot connect, try:")
        lines += [f"  {addresses.url(str(offer.ip))}  ({offer.adapter})" for offer in others]
    if address and addresses.everywhere:
        lines.append(f"On this computer: {addresses.url(local)}")
    lines.append("Press Ctrl-C to stop. Games are saved as you play.")
    return "\n".join(lines).encode(encoding, "replace").decode(encoding)


def _qr_code(url: str, encoding: str) -> list[str]:
    """Return the lines of a QR code, or just its address if the terminal has no block characters."""
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    # With light modules as the ink, the code still reads on a dark terminal when the colours are stripped.
    drawn: str = code.get_ascii(invert=True)
    try:
        drawn.encode(encoding)
    except UnicodeError:
        return [f"  This terminal cannot draw the code, which is {url}"]
    return ["  " + click.style(line, fg="bright_white", bg="black") for line in drawn.splitlines()]
