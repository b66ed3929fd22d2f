"""What several topics need to know of an element: its class names, its role, its style and its zones.

These are hints. Whoever asks must check that what the element holds bears them out.
"""
