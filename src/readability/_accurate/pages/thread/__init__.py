"""A thread, and the comments under an article: their posts, and who wrote each and when."""
