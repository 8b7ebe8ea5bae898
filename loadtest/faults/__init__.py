"""The fault run: real matches on real nodes and stores, while those are killed and stalled."""
