"""Safari: drive animals round a ring of habitats until one matches a mission."""
