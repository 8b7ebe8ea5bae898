"""For each game: how likely each seat is to win, what a turn is worth, and why."""
