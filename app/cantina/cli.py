"""The `cantina` command."""

import importlib
import pkgutil

import typer

from cantina import commands


def main() -> None:
    app = typer.Typer(
        help="Mexico, Mexican Train and Mexican Poker, played together from your phones.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        if command := getattr(importlib.import_module(f"cantina.commands.{module.name}"), module.name, None):
            app.command()(command)
    app(prog_name="cantina")
