"""What a process does for clubs: their logs, their tables, their results and their sockets."""
