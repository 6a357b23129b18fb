"""The `cardside` command. Each subcommand is the `command` of the module with its name."""

import ctypes
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

_COMMANDS = ("serve", "print", "export", "judge", "scan", "pack", "site")
_STANDARD_OUTPUT = -11  # Windows' STD_OUTPUT_HANDLE
_ESCAPE_CODES = 0x4  # and its ENABLE_VIRTUAL_TERMINAL_PROCESSING

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    callback=lambda _context, _option, given: (given or user_data_path("cardside", appauthor=False)).absolute(),
    metavar="DIR",
    help="Folder for saved games, packs, the key and the certificate.  [default: your user data folder]",
)


class _LazyGroup(click.Group):
    """Loads only the command that runs, so `judge` never waits for the scanner or reportlab."""

    def main(self, *args: Any, **settings: Any) -> Any:
        _prepare_streams()
        if not _turn_on_escape_codes():
            settings["color"] = False
        try:
            return super().main(*args, **settings)
        except OSError as error:
            with suppress(OSError):
                click.echo(f"Error: {error}", err=True)
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _COMMANDS else None


def _prepare_streams() -> None:
    """Make sure that there are streams, and that any letter can be written to them."""
    # Windows gives a program with no console no streams, and a pipe an encoding that lacks most letters.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _turn_on_escape_codes() -> bool:
    """Ask a Windows console to obey escape codes. Returns False if it would still print them as text."""
    if not (windows := getattr(ctypes, "windll", None)):
        return True
    console = windows.kernel32.GetStdHandle(_STANDARD_OUTPUT)
    mode = ctypes.c_ulong()
    if not windows.kernel32.GetConsoleMode(console, ctypes.pointer(mode)):
        return True  # no console, but a file or a pipe
    return bool(windows.kernel32.SetConsoleMode(console, mode.value | _ESCAPE_CODES))


def _load(name: str) -> click.Command:
    command: click.Command = import_module(f"{__name__}.{name}").command
    return command


@click.group(cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardside")
@click.pass_context
def main(context: click.Context) -> None:
    """Print Gumball and RUMBLE, and referee them from your phones.

    With no command, writes any missing PDFs to output/ and then serves.
    """
    if context.invoked_subcommand is None:
        import_module(f"{__name__}.print").write_missing_defaults()
        serve = _load("serve")
        with serve.make_context("serve", [], context) as parsed:  # context.invoke would skip the options' callbacks
            serve.invoke(parsed)
