"""A club's history, records and exports, read from its ledger."""
