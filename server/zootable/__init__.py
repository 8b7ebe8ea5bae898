"""The Zootable server. Everything in this package is internal: see docs/architecture.md."""
