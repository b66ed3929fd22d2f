"""The private parts of the stand-in for readability-lxml."""
