"""The box that Safari and Touch the Animals share: animals, bag, missions and the mission row."""
