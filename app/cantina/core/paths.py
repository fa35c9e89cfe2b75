"""Finds the files that are not Python: inside the installed package, or else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
LOCALES = _ROOT / "locales"
MIGRATIONS = _ROOT / "migrations"
