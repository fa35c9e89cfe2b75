"""What every other package uses: time, errors, input, money, tokens and settings."""
