"""Every kind of stream, and the hub that holds them."""

from cantina.clubs.service import ClubService
from cantina.core.clock import Clock
from cantina.core.settings import Settings
from cantina.nights.service import NightService
from cantina.people.service import LinkedDevices
from cantina.push.notifier import Notifier
from cantina.rooms.service import RoomService
from cantina.store.bus import Bus
from cantina.store.database import Unusable
from cantina.store.log import server_key
from cantina.store.migrate import open_database
from cantina.streams.hub import Hub
from cantina.streams.runtime import ChanceSource, Runtime, secret_chance

SERVICES = (RoomService, ClubService, NightService)


async def open_hub(
    settings: Settings, clock: Clock | None = None, chance: ChanceSource = secret_chance, *, create: bool = True
) -> Hub:
    """Migrates the database. Raises `Unusable`."""
    bus = _bus(settings.redis_url)
    database = await open_database(settings.db, create=create)
    hub = Hub(Runtime(settings, database, bus, clock or Clock(), chance), await database.read(server_key), SERVICES)
    for consumer in LinkedDevices(hub), Notifier(hub):
        await hub.add_consumer(consumer)
    return hub


def _bus(redis_url: str | None) -> Bus:
    if redis_url is None:
        return Bus()
    try:
        from cantina.store.redis_bus import RedisBus
    except ImportError:
        raise Unusable('Valkey and Redis need the cluster extra: pip install ".[cluster]".') from None
    return RedisBus(redis_url)
