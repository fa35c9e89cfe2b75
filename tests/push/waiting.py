"""Moving a server's clock until it has done all that it will with its notices."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import func, select

from cantina.store.address import connect
from cantina.store.device_schema import push_queue
from cantina.store.schema import outbox
from tests.serving import eventually


def count(server, table):
    async def read():
        database = connect(server.db)
        try:
            return (await database.rows(select(func.count()).select_from(table)))[0][0]
        finally:
            await database.close()

    # In a browser test, Playwright's event loop has this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, read()).result()


def run_until(check, *servers):
    """A second at a time."""

    def step():
        for server in servers:
            server.clock.advance(1)
        return check()

    return eventually(step)


def run_for(seconds, check, server):
    """The server keeps working until `check` holds, but its time of day goes no further than that."""
    for _ in range(seconds):
        server.clock.advance(1)

    def on_the_spot():
        server.clock.step(-1)
        server.clock.advance(1)
        return check()

    return eventually(on_the_spot)


def drain(*servers):
    run_until(lambda: not count(servers[0], outbox) and not count(servers[0], push_queue), *servers)


def leave(client, others):
    """Closes its socket, and waits for the server to know."""
    seat = client.frame["you"]["own"]
    client.close()
    others.until(lambda frame: not frame["room"]["seats"][seat]["online"])


def finish_turn(client):
    while client.frame["legal"]:
        client.act(client.frame["legal"][0])
