"""What the routes about the caller take and give."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from cantina.core.inputs import Input


class FromDevice(Input):
    installed: bool = False
    """It is the installed app, which a `User-Agent` does not tell from the browser."""


class Key(Input):
    key: Annotated[str, Field(max_length=2000)]
    """What follows `#key=`, in any case and spacing, or the whole link."""


class Recovery(Key, FromDevice):
    bring: bool = False
    """The link's maker is also let in wherever this device is already."""


class NewLink(FromDevice):
    replace: bool = False
    """End the person's earlier links."""


class OwnLink(BaseModel):
    link: str
    qr: str
    key: str


class Whose(BaseModel):
    names: list[str]
    """What the link's maker is called at their tables."""
    own: bool
    """The caller is linked to them already."""


class Recovered(BaseModel):
    token: str


class DeviceInfo(BaseModel):
    id: str
    this: bool
    linked: bool
    """False for one that a host let in as this person somewhere, or that came by one place's link."""
    browser: str
    system: str
    installed: bool
    added_at: int | None
    """Seconds of Unix time."""


class Me(BaseModel):
    names: list[str]
    has_places: bool
    devices: list[DeviceInfo]


class PushKey(BaseModel):
    key: str


class SubscriptionKeys(BaseModel):
    p256dh: Annotated[str, Field(max_length=200)]
    auth: Annotated[str, Field(max_length=200)]


class Endpoint(BaseModel):
    """Browsers add fields of their own to a subscription, such as `expirationTime`."""

    model_config = ConfigDict(strict=True, extra="ignore")

    endpoint: Annotated[str, Field(max_length=2000)]


class NewSubscription(Endpoint):
    keys: SubscriptionKeys


class Badge(BaseModel):
    waiting: int


class Nudge(Input):
    seat: int


class Nudged(BaseModel):
    sent: bool
    """A notice is on its way. If not, they have to be reached some other way."""
    link: str
    """The room's, for that other way."""


BROWSER_TYPES = {each.__name__: each for each in (OwnLink, Whose, Me, PushKey, Badge, Nudged)}
