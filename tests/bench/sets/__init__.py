"""Readers of the page sets in the forms in which they are published."""
