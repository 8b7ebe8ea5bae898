"""Each version of each game, whole: rules, cards and bots."""
