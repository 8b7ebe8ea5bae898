"""The servers that can be measured, each with a table that speaks its protocol."""
