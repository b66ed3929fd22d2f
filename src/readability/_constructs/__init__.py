"""Code, formulas, notes, pictures and the like: a module each, with its class words, recognition and rewrite."""
