"""Scripts for developing Cantina. They are not installed with it."""
