"""The report of a run, of `./run verify` or of a user's checks. It is installed."""
