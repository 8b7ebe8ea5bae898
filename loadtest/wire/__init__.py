"""Lean HTTP and websocket clients: the generator shares a machine with what it measures."""
