"""Who may do what at a table. Each command is a value, and deciding it is a pure function.

`command.decide(situation)` gives the entry to append, None if what it asks for is already so, or
raises a refusal. Whether the rules allow that entry is then for `match.checks` to say.
"""
