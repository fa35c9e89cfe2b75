"""The `cantina` command."""

import typer

from cantina.cli.admin_link import admin_link
from cantina.cli.backup import backup
from cantina.cli.check import check
from cantina.cli.serve import serve
from cantina.cli.simulate import simulate


def main() -> None:
    app = typer.Typer(
        help="Mexico, Mexican Train and Mexican Poker, played together from your phones.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in serve, check, backup, simulate, admin_link:
        app.command()(command)
    app(prog_name="cantina")
