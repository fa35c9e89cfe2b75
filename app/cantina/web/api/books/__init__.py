"""The routes for a club's ongoing pot, and for bringing its books from elsewhere."""

from fastapi import APIRouter

from cantina.web.api.books import imports, kitty, next_night, pay_links

router = APIRouter()
for _part in imports, kitty, next_night, pay_links:
    router.include_router(_part.router)
