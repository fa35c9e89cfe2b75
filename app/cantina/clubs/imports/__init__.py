"""Bringing a club's books from a spreadsheet, from Splitwise, or from another server's export."""
