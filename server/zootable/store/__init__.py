"""The logs in Redis, and the server that is run when none is given."""
