"""The one reader of schema.org: JSON-LD, microdata and RDFa, all as JSON-LD's dicts."""
