"""Gathers every message into locales/messages.pot, and merges it into each language: `python -m tools.catalogue`.

With `--check` it writes nothing, and fails if the template is out of date or a translation is missing or wrong.
"""

import io
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from cantina.core.languages import TEMPLATE, forms_of, is_usable, placeholders, read_catalogue
from tools.sources import messages

# A date of its own would make every run a change.
_CREATED = datetime(2026, 1, 1, tzinfo=UTC)


def gathered() -> Catalog:
    catalog = Catalog(project="Cantina", version="", creation_date=_CREATED, header_comment="", fuzzy=False)
    for found in messages():
        key = found.key if found.plural is None else (found.key, found.plural)
        known = catalog.get(found.key, found.context)
        if known is not None and known.id != key:
            sys.exit(f"{found.file}:{found.line}: “{found.key}” has another plural in {known.locations[0][0]}.")
        catalog.add(key, locations=[(found.file, found.line)], context=found.context)
    return catalog


def written(catalog: Catalog) -> bytes:
    for message in catalog:
        # Babel takes a percent sign for the start of a parameter.
        message.flags.discard("python-format")
    file = io.BytesIO()
    write_po(file, catalog, width=0, sort_by_file=True, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def faults(file: Path, template: Catalog) -> Iterator[str]:
    catalog = read_catalogue(file)
    for message in filter(lambda each: each.id, catalog):
        if template.get(forms_of(message.id)[0], message.context) is None:
            yield f"{file.name}: “{forms_of(message.id)[0]}” is no longer used."
    for message in filter(lambda each: each.id, template):
        key = forms_of(message.id)[0]
        theirs = catalog.get(key, message.context)
        if theirs is None or not is_usable(theirs):
            yield f"{file.name}: “{key}” has no translation, or one with an unknown parameter."
        elif any(placeholders(key) - placeholders(form) - {"count"} for form in forms_of(theirs.string)):
            yield f"{file.name}: the translation of “{key}” leaves out a parameter."


def main() -> None:
    template, files = gathered(), sorted(TEMPLATE.parent.glob("*.po"))
    if "--check" in sys.argv:
        found = [fault for file in files for fault in faults(file, template)]
        if written(template) != TEMPLATE.read_bytes():
            found.append(f"{TEMPLATE.name} is out of date. Run: make catalogue")
        sys.exit("\n".join(found) or None)
    TEMPLATE.write_bytes(written(template))
    for file in files:
        catalog = read_catalogue(file)
        catalog.update(template)
        file.write_bytes(written(catalog))


if __name__ == "__main__":
    main()
