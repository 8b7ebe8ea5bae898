"""Players that are given one seat's sight of a match, and nothing else."""
