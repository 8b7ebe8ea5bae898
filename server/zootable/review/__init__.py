"""The review of a finished match, whatever its game. docs/review.md gives the method."""
