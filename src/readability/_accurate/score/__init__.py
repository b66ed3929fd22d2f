"""Scores the blocks with the fitted model."""
