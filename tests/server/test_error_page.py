import asyncio

import httpx
import pytest
from fastapi import FastAPI

from cantina.core.languages import Languages
from cantina.web.errors import answer_errors


async def visit(app, **options):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app, **options)) as client:
        return await client.get("http://cantina.test/", headers={"Accept": "text/html"})


def test_a_bug_gets_a_page_that_hides_its_details_and_is_still_raised_for_the_log():
    app = FastAPI()
    app.state.languages = Languages()
    answer_errors(app)

    @app.get("/")
    def broken():
        raise ValueError("a secret")

    page = asyncio.run(visit(app, raise_app_exceptions=False))
    assert page.status_code == 500
    assert "Go to the start" in page.text
    assert "secret" not in page.text
    with pytest.raises(ValueError, match="secret"):
        asyncio.run(visit(app))
