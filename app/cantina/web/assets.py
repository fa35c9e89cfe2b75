"""The static files: their addresses, what each script imports, and serving them small and from memory."""

import gzip
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from cantina.core.paths import STATIC

# The system's own table is not asked: Windows may have scripts as plain text, and browsers run no such module.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# These go by the formatter's layout. A browser test holds them to what a page really loads.
_SCRIPT_IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+)";', re.MULTILINE)
_STYLE_REFERENCE = re.compile(r'^@import "([^"]+)";|url\("(\.[^"]+)"\)', re.MULTILINE)


@cache
def _files() -> dict[str, Path]:
    return {file.relative_to(STATIC).as_posix(): file for file in sorted(STATIC.rglob("*")) if file.suffix in _TYPES}


@cache
def static_version() -> str:
    """Changes with any static file, so that browsers can keep them for good and never mix two versions."""
    contents = hashlib.sha256()
    for file in _files().values():
        contents.update(file.read_bytes())
    return contents.hexdigest()[:10]


def static(path: str) -> str:
    return f"/static/{static_version()}/{path}"


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


@cache
def _imports(path: str) -> list[str]:
    return [_beside(path, found) for found in _SCRIPT_IMPORT.findall(_files()[path].read_text("utf-8"))]


def with_imports(path: str) -> list[str]:
    """A script, and all that it needs before it can run."""
    needed = [path]
    for each in needed:
        needed += (found for found in dict.fromkeys(_imports(each)) if found not in needed)
    return needed


@cache
def preload(path: str) -> Markup:
    """Tags that fetch a script's imports all at once. Left alone, a browser finds them one round trip after another."""
    return Markup("").join(Markup('<link rel="modulepreload" href="{}">').format(static(n)) for n in with_imports(path))


def script(path: str) -> Markup:
    return preload(path) + Markup('<script type="module" src="{}"></script>').format(static(path))


def _styles(path: str, served_as: str) -> str:
    """With the sheets that it imports written into it."""

    def resolve(found: re.Match[str]) -> str:
        if found[1]:
            return _styles(_beside(path, found[1]), served_as)
        return f'url("{"../" * served_as.count("/")}{_beside(path, found[2])}")'

    return _STYLE_REFERENCE.sub(resolve, _files()[path].read_text("utf-8"))


@cache
def contents(path: str) -> bytes:
    """As it is served: scripts and styles lose their comments and spare spaces."""
    file = _files()[path]
    if file.suffix == ".css":
        return str(cssmin(_styles(path, path))).encode()
    return bytes(jsmin(file.read_bytes())) if file.suffix == ".js" else file.read_bytes()


@cache
def _zipped(path: str) -> bytes:
    return gzip.compress(contents(path))


class StaticFiles:
    """Answers for `/static/VERSION/path` whatever the version, since a page may outlive an upgrade."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        version, _, path = scope["path"].removeprefix("/static/").partition("/")
        if not (scope["method"] == "GET" and scope["path"].startswith("/static/") and path in _files()):
            await self._app(scope, receive, send)
            return
        keep = "public, max-age=31536000, immutable" if version == static_version() else "no-cache"
        body, headers = contents(path), {"Cache-Control": keep, "vary": "Accept-Encoding"}
        if "gzip" in Headers(scope=scope).get("accept-encoding", "") and len(_zipped(path)) < len(body):
            body, headers["Content-Encoding"] = _zipped(path), "gzip"
        await Response(body, headers=headers, media_type=_TYPES[_files()[path].suffix])(scope, receive, send)
