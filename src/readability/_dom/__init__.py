"""The page as a browser would see it: loading, repair, measures and JavaScript's rules."""
