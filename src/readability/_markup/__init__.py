"""What an element is, from its tag and attributes: the only home of class words, ARIA roles and CSS.

These are hints. Whoever asks must check that what the element holds bears them out.
"""
