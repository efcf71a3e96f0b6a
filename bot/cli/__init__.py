"""The `ristiseiska` command. Each subcommand is a function in its own module, registered here."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli.arena import arena
from bot.cli.demo import demo
from bot.cli.hint import hint
from bot.cli.replay import replay
from bot.cli.run import run

__all__ = ["app", "main"]

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(run)
app.command()(demo)
app.command()(replay)
app.command()(hint)
app.command()(arena)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"ristiseiska {version('ristiseiska')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A Discord card table for Ristiseiska and Matkalippu."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that has no ♥ should show an escape, not stop the command.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="ristiseiska")
    except OSError as error:
        sys.exit(f"error: {error.strerror or type(error).__name__}")
    except Exception as error:
        # Only the kind is told, because an exception's text can hold the token.
        sys.exit(f"error: an unexpected {type(error).__name__} stopped the command; please report it")
