"""What routes ask for as FastAPI dependencies. Each is async, since a plain one would run in a thread."""

from typing import Annotated

from fastapi import Depends, Request

from cantina.rooms.model import Room
from cantina.rooms.service import RoomService
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina.web.identity import device_of, known_device
from cantina.web.language import language_of
from cantina_engine.core.text import Language


async def _hub(request: Request) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


TheHub = Annotated[Hub, Depends(_hub)]


async def _device(request: Request) -> str | None:
    return device_of(request)


async def _known_device(request: Request) -> str:
    return known_device(request)


async def _language(request: Request) -> Language:
    return language_of(request)


async def _room_stream(room: str, hub: TheHub) -> Stream[Room]:
    stream = hub.stream(hub.service(RoomService), room)
    await stream.current()
    return stream


Device = Annotated[str | None, Depends(_device)]
KnownDevice = Annotated[str, Depends(_known_device)]
TheLanguage = Annotated[Language, Depends(_language)]
"""A route that answers with text passes its answer through `localised`."""
RoomStream = Annotated[Stream[Room], Depends(_room_stream)]
"""The room named by the path's `{room}`, loaded."""


async def _room_state(stream: RoomStream) -> Room:
    return stream.state


RoomState = Annotated[Room, Depends(_room_state)]
