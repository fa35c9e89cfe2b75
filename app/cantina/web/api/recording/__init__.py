"""The JSON routes that bring games into a club after they were played."""
