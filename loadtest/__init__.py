"""The load generator, the servers that it compares, and its reports."""
