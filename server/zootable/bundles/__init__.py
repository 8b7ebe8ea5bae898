"""Each version of each game, whole: rules, cards, bots and reviewer."""
