"""Touch the Animals: find the animal that a mission needs by its shape alone."""
