"""`cardside serve`."""

import os
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from companion.cli import data_option
from companion.server.ports import CannotListen, listen, listen_from

HTTP_PORT = 8000
HTTPS_PORT = 8443
_PORT = click.IntRange(0, 65535)


@click.command("serve")
@click.option("--host", default="0.0.0.0", metavar="H", help="Listen on this address only.  [default: all]")
@click.option(
    "--port", type=_PORT, metavar="N", help=f"Port for HTTP; 0 takes any.  [default: {HTTP_PORT} or the next free]"
)
@click.option(
    "--https-port",
    type=_PORT,
    metavar="N",
    help=f"Port for the live camera; 0 turns HTTPS off.  [default: {HTTPS_PORT} or the next free]",
)
@data_option
def command(host: str, port: int | None, https_port: int | None, data: Path) -> None:
    """Referee games from phones on the same Wi-Fi."""
    # numpy reads this as it loads. Its spare threads would spin after each scan, on the core that answers moves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imported here, so that --help need not wait for them.
    from companion.app import create_app
    from companion.referee.errors import StoreError
    from companion.server.addresses import ServerAddresses
    from companion.server.banner import banner
    from companion.server.certificate import Certificate
    from companion.server.listeners import serve

    with ExitStack() as sockets:
        http = sockets.enter_context(_listen(host, port, HTTP_PORT, "--port"))
        https = (
            None if https_port == 0 else sockets.enter_context(_listen(host, https_port, HTTPS_PORT, "--https-port"))
        )
        addresses = ServerAddresses(
            host=http.getsockname()[0],
            port=http.getsockname()[1],
            https_port=https.getsockname()[1] if https else None,
            certificate=Certificate(data / "certificate.pem") if https else None,
            name=host,
        )
        try:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            app = create_app(data, addresses)
        except OSError as error:
            raise click.ClickException(f"Cannot keep games in {data}: {error.strerror}. Try --data.") from error
        except StoreError as error:
            raise click.ClickException(str(error)) from error
        key = app.extensions["key"]
        encoding = getattr(sys.stdout, "encoding", None) or "ascii"
        serve(app, addresses, http, https, announce=lambda: click.echo(banner(addresses, key, encoding)))


def _listen(host: str, asked: int | None, default: int, option: str) -> socket.socket:
    try:
        listener = listen_from(host, default) if asked is None else listen(host, asked)
    except CannotListen as error:
        raise click.ClickException(f"{error} See --host and {option} in `cardside serve --help`.") from error
    if asked is None and (port := listener.getsockname()[1]) != default:
        click.echo(f"Port {default} is in use, so Cardside took {port}.")
    return listener
