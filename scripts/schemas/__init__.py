"""Writes the JSON Schema, the OpenAPI document and the client's types from the msgspec types."""
