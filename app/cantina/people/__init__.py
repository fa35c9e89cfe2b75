"""One person on several devices: the link that joins them, and signing one out everywhere."""
