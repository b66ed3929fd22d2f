"""The attributes by which `content` says what its elements are, so that a stored article renders the same."""

MARK = "data-readability"
CAPTION = "caption"  # a picture's caption or credit that is no `<figcaption>`
POST = "post"  # an `<article>` that is one post of a thread
POST_AUTHOR = "data-author"
POST_TIME = "data-time"  # ISO 8601, or else as the page shows it
