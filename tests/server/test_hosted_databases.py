"""PostgreSQL and Redis as hosts offer them: long addresses, poolers, and connections that end unannounced."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from cantina.store import migrate, redis_bus
from cantina.store import postgres as driver
from cantina.store.bus import RECONNECTED
from cantina.store.database import Unavailable, Unusable
from cantina.store.migrate import open_database
from tests.services import PgBouncer, Postgres, Redis
from tests.serving import PATIENCE, Server, cantina, eventually

ENCRYPTED = "select ssl::text from pg_stat_ssl where pid = pg_backend_pid()"


def answer(url, query="select 1"):
    async def ask():
        database = await open_database(url)
        try:
            return await database.read(lambda connection: connection.scalar(text(query)))
        finally:
            await database.close()

    return asyncio.run(ask())


def refusal(url):
    with pytest.raises(Unusable) as refused:
        answer(url)
    (line,) = str(refused.value).splitlines()
    return line


@pytest.mark.parametrize(
    ("parameters", "query", "shown"),
    [
        ("application_name=Friday+games&connect_timeout=10&pgbouncer=true", "show application_name", "Friday games"),
        ("options=-c%20work_mem%3D7MB&channel_binding=prefer&sslmode=disable", "show work_mem", "7MB"),
        ("ssl=disable&password=x&prepared_statement_cache_size=100&target_session_attrs=primary", "select 1", 1),
    ],
)
def test_the_parameters_of_an_address_are_honoured(postgres, parameters, query, shown):
    assert answer(f"{postgres.new_database()}?{parameters}", query) == shown


def test_the_servers_certificate_is_checked_as_the_address_asks():
    with Postgres() as postgres:
        certificate, url = postgres.serve_tls(), postgres.new_database()
        assert answer(f"{url}?sslmode=verify-full&sslrootcert={certificate}", ENCRYPTED) == "true"
        assert "certificate verify failed" in refusal(f"{url}?sslmode=verify-full&sslrootcert=system")


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ("sslmode=require&channel_binding=require", "cannot do channel_binding"),
        ("connect_timeout=soon", "connect_timeout must be"),
        ("keepalives_idle=30", "cannot honour keepalives_idle"),
        ("sslmode=maybe", "sslmode"),
        ("sslmode=verify-ca&sslrootcert=/nowhere.pem", "No such file"),
        ("prepared_statement_cache_size=many", "cannot be read"),
    ],
)
def test_a_parameter_that_cannot_be_honoured_gets_one_line(postgres, parameters, cause):
    assert cause in refusal(f"{postgres.new_database()}?{parameters}")


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://cantina:hunter2@{host}/none",
        "postgresql://cantina@{host}/none?password=hunter2&sslpassword=hunter2",
        "postgresql://cantina@{host}/none?password=x&hunter2=",
        "postgresql://cantina:x@hunter2@{host}/none",
        "mysql://cantina@{host}/none?password=hunter2",
        "host={host} password=hunter2",
    ],
)
def test_no_refusal_prints_a_password(postgres, address):
    assert "hunter2" not in refusal(address.format(host=f"127.0.0.1:{postgres.port}"))


def test_rooms_are_opened_and_played_through_pgbouncer(postgres, tmp_path):
    with PgBouncer(postgres) as pooler, Server(tmp_path, f"{pooler.new_database()}?password=hunter2") as server:
        with ThreadPoolExecutor(8) as pool:
            opened = pool.map(lambda _: server.post("/api/rooms", {"game": "mexico", "name": "Ana"}), range(40))
        assert [response.status_code for response in opened] == [201] * 40
        assert server.table(rules={"stake": 500}).play_out()["view"]["result"]
        assert cantina("check", db=server.db).returncode == 0
    assert "Games are kept in postgresql://cantina@" in server.log
    assert "hunter2" not in server.log


def test_an_idle_connection_that_postgresql_closed_fails_no_request(postgres, tmp_path):
    others = "from pg_stat_activity where datname = current_database() and pid != pg_backend_pid()"
    with Server(tmp_path, postgres.new_database(), poll_seconds=3600) as server:
        server.open_room()
        eventually(lambda: postgres.ask(server.db, f"select bool_and(state = 'idle') {others}") == "t")
        assert "t" in postgres.ask(server.db, f"select pg_terminate_backend(pid, 5000) {others}")
        assert server.post("/api/rooms", {"game": "mexico", "name": "Ana"}).status_code == 201


def test_a_migration_may_take_longer_than_a_request(postgres, monkeypatch):
    def slowly(config, revision):
        config.attributes["connection"].execute(text("select pg_sleep(1)"))

    url = postgres.new_database()
    answer(url)
    monkeypatch.setattr(driver, "WAIT_SECONDS", 0.8)
    monkeypatch.setattr(migrate.command, "upgrade", slowly)
    with pytest.raises(Unavailable, match="did not answer in time"):
        answer(f"{url}?connect_timeout=60", "select pg_sleep(30)")
    assert answer(f"{url}?connect_timeout=60&options=-c%20statement_timeout%3D800") == 1


def test_a_subscription_that_a_firewall_forgot_is_made_again(monkeypatch):
    monkeypatch.setattr(redis_bus, "WAIT_SECONDS", 0.5)
    lines, forgotten = [], set()

    async def test(redis):
        async def relay(from_app, to_app):
            async def pump(source, sink):
                while data := await source.read(65536):
                    if to_app not in forgotten:
                        sink.write(data)

            lines.append(to_app)
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", redis.port)
            await asyncio.gather(pump(from_app, to_redis), pump(from_redis, to_app))

        firewall = await asyncio.start_server(relay, "127.0.0.1", 0)
        bus, heard = redis_bus.RedisBus(f"redis://127.0.0.1:{firewall.sockets[0].getsockname()[1]}"), asyncio.Queue()
        bus.listen("room", heard.put_nowait)
        bus.start()
        async with asyncio.timeout(PATIENCE):
            assert await heard.get() == RECONNECTED
            forgotten.update(lines)
            assert await heard.get() == RECONNECTED
        await bus.close()
        firewall.close()

    with Redis() as redis:
        asyncio.run(test(redis))
