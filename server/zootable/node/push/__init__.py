"""Alerts by Web Push: RFC 8030 for delivery, 8291 for encryption and 8292 for the signature."""
