"""Takenoko: lay out a bamboo garden, water it, grow it, and feed the panda."""
