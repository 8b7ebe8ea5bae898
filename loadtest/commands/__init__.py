"""The commands of `scripts/loadtest`."""
