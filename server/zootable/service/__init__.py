"""What a process does across matches: loads and frees them, and deletes old ones."""
