"""Reads a hand of dominoes from a photo.

`reader.read` does the work, and it and the modules under it need OpenCV and NumPy. The server imports only `job`,
`limits` and `reading`, which do not.
"""
