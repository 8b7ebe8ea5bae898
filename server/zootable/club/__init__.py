"""A club is a log of its roster and its rounds. All that is pure about it is here."""
