"""Zootable beside its peers and its targets, in interleaved rounds."""
