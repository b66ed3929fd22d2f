"""The accurate mode: every block of text is scored by a model, and the tree is pruned to those that pass."""
