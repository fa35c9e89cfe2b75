"""Writes build/types/*.d.ts, the server's types as `tsc` needs them: `python -m tools.browser_types`."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from cantina.clubs import protocol as club_protocol
from cantina.clubs.imports import protocol as import_protocol
from cantina.core.inputs import Input
from cantina.nights import protocol as night_protocol
from cantina.rooms import actions, protocol
from cantina.rooms.history import log, recap, replay
from cantina.web.api import club_schemas, nights, pips, schemas
from cantina.web.api.me import schemas as me
from cantina.web.api.recording import schemas as recording
from cantina_engine import definitions
from cantina_engine.core.values import Action

TOOLS = Path(__file__).parent
OUT = TOOLS.parent / "build" / "types"
MODE: JsonSchemaMode = "serialization"

Types = Mapping[str, Any]


class BrowserSchema(GenerateJsonSchema):
    """What the server sends has every field; what it is sent may leave out those with defaults."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        sent_by_server = not issubclass(schema["cls"], Input | Action)
        return _requiring(described, everything=sent_by_server)

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        return _requiring(super().dataclass_schema(schema), everything=True)

    def any_schema(self, schema: core_schema.AnySchema) -> JsonSchemaValue:
        return {"tsType": "any"}

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        described = super().list_schema(schema)
        described.pop("minItems", None)  # It would become a tuple, which no plain array satisfies.
        return described

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        described = super().tuple_schema(schema)
        if "prefixItems" in described:  # The converter reads the older spelling.
            described["items"] = described.pop("prefixItems")
        return described


def _requiring(described: JsonSchemaValue, everything: bool) -> JsonSchemaValue:
    fields = described.get("properties", {})
    always = {name for name, field in fields.items() if everything or "const" in field}
    return {**described, "required": sorted(always.union(described.get("required", ())))}


def _classes(module: ModuleType) -> Types:
    named = vars(module).items()
    return {name: each for name, each in named if isinstance(each, type) and each.__module__ == module.__name__}


def modules() -> Iterator[tuple[str, Types]]:
    """Each file to write, with the types that it exports."""
    yield "room", {"Frame": protocol.Frame, "Message": protocol.Message, "RoomAction": actions.RoomAction}
    yield "api", _classes(schemas)
    for definition in definitions().values():
        for mode, game in definition.modes.items():
            yield f"{definition.name}-{mode}", {"Rules": definition.rules_type, **game.browser_types}
    yield "club", club_protocol.BROWSER_TYPES
    yield "club-api", club_schemas.BROWSER_TYPES
    yield "recording", recording.BROWSER_TYPES
    yield "club-import", import_protocol.BROWSER_TYPES
    yield "night", night_protocol.BROWSER_TYPES
    yield "night-api", nights.BROWSER_TYPES
    yield "me", me.BROWSER_TYPES
    yield "pips", pips.BROWSER_TYPES
    yield "recap", recap.BROWSER_TYPES
    yield "replay", {**replay.BROWSER_TYPES, "LogPage": log.LogPage}


def schema_of(types: Types) -> JsonSchemaValue:
    adapters = [(name, MODE, TypeAdapter(each)) for name, each in types.items()]
    roots, shared = TypeAdapter.json_schemas(adapters, schema_generator=BrowserSchema)
    definitions = shared.get("$defs", {})
    exports = {}
    for (name, _), root in roots.items():
        is_itself = root == {"$ref": f"#/$defs/{name}"}
        exports[name] = root if is_itself else {"title": name, "anyOf": [root]}
    return {"type": "object", "properties": exports, "$defs": definitions}


def main() -> None:
    schemas = {name: schema_of(types) for name, types in modules()}
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir(parents=True)
    subprocess.run(["node", TOOLS / "declare.js", OUT], input=json.dumps(schemas), text=True, check=True)


if __name__ == "__main__":
    main()
