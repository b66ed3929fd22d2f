"""The output forms."""
