"""Title, authors and date, from what a page declares and what it shows."""
