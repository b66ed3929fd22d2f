"""What a page says of itself: its head, and its schema.org items."""
