"""Settings: each is also a `CANTINA_*` variable."""

import ipaddress
import re
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import DirectoryPath, Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def default_database() -> Path:
    return user_data_path("cantina", appauthor=False) / "cantina.db"


DEFAULT_PORT = 8000


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CANTINA_", env_ignore_empty=True, frozen=True)

    host: str = "0.0.0.0"
    port: int = Field(default=DEFAULT_PORT, ge=0, le=65535)
    db: str = Field(default_factory=lambda: f"sqlite:///{default_database()}")
    public_url: str | None = None
    redis_url: str | None = None
    trusted_proxies: str | None = None
    push_hosts: str | None = None
    locales: DirectoryPath | None = None
    rate_limits: bool = True
    deflate: bool = True
    bot_delay: float = Field(default=1.2, ge=0, le=60)
    take_back_seconds: float = Field(default=4, ge=0, le=60)
    bot_workers: int = Field(default=2, ge=1, le=61)
    host_away_seconds: float = Field(default=60, ge=0)
    idle_seconds: float = Field(default=120, gt=0)
    poll_seconds: float = Field(default=3, gt=0)
    lobby_days: float = Field(default=30, gt=0)
    max_sockets: int = Field(default=20_000, ge=1)

    @field_validator("port", mode="before")
    @classmethod
    def _not_a_service_link(cls, port: object) -> object:
        """Kubernetes and Docker's links set CANTINA_PORT=tcp://… themselves, beside a service called cantina."""
        return DEFAULT_PORT if str(port).startswith("tcp://") else port

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses(cls, proxies: str | None) -> str | None:
        if proxies is None or proxies.strip() == "*":
            return proxies and "*"
        entries = [each.strip() for each in proxies.split(",") if each.strip()]
        for entry in entries:
            try:
                ipaddress.ip_network(entry)
            except ValueError:
                raise ValueError(
                    f"“{entry}” is not an address such as 127.0.0.1, or a network such as 10.0.0.0/8."
                ) from None
        return ",".join(entries) or None

    @field_validator("push_hosts")
    @classmethod
    def _hosts(cls, hosts: str | None) -> str | None:
        entries = [each.strip().lower() for each in (hosts or "").split(",") if each.strip()]
        for entry in entries:
            if not re.fullmatch(r"((\*\.)?[a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", entry):
                raise ValueError(f"“{entry}” is not a host such as push.example.org, *.example.org or 127.0.0.1:9000.")
        return ",".join(entries) or None

    @field_validator("public_url")
    @classmethod
    def _an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
            raise ValueError(f"“{url}” is not an address such as https://games.example.org, with no path.")
        return f"{parts.scheme}://{parts.netloc.lower()}"

    @field_validator("redis_url")
    @classmethod
    def _a_redis_address(cls, url: str | None) -> str | None:
        if url is not None and urlsplit(url).scheme not in ("redis", "rediss", "unix"):
            raise ValueError("It must start with redis://, rediss:// or unix://.")
        return url
