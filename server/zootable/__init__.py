"""The Zootable server. All but `zootable.offline` is internal: see docs/architecture.md."""
