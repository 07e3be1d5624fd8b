"""What a user teaches on top of the pack."""

TAUGHT = "taught"
"""The name of the resource, and that under which it votes. Its concept -1 is no type."""
