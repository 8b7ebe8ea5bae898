"""What the bots of Safari and Touch the Animals share."""
