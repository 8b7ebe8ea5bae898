"""A match as a pure function of its log: checks, the fold, and what each viewer sees."""
