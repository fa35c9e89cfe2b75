"""Web Push: telling somebody who is not looking that a table waits for them."""
