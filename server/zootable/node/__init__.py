"""What one worker process has, whatever the match: pools, tasks, sockets, limits, metrics."""
