"""What the reviewers of Safari and Touch the Animals share."""
