"""The attributes by which `content` says what its elements are, so that a stored article renders the same."""

MARK = "data-readability"

CAPTION = "caption"  # a picture's caption or credit that is no `<figcaption>`
SIDENOTE = "sidenote"  # a note that stands within its sentence

POST = "post"  # an `<article>` that is one post of a thread
POST_AUTHOR = "data-author"
POST_TIME = "data-time"  # ISO 8601, or else as the page shows it
POST_VOTES = "data-votes"
POST_ACCEPTED = "data-accepted"

ENTRY = "entry"  # an `<li>` that is one entry of a listing
OFFER = "offer"  # a product's price and stock

EMBED = "embed"  # an empty `<a>` in the place of a chart, a map or a player

LETTERED = "lettered"  # an `<ol>` that counts in letters or Roman numerals
LETTER = "letter"  # an empty element that opens each of its items

TASK = "task"  # a sign such as ✓ that stands for a checkbox
TASK_DONE = "data-done"

CALLOUT = "callout"  # a `<blockquote>` that is a warning, a tip or the like
CALLOUT_KIND = "data-kind"
CALLOUT_KINDS = ("note", "tip", "important", "warning", "caution")
CALLOUT_NAME = "callout-name"  # a title that says no more than the kind

LABELLED = "labelled"  # a tab or a listing whose title the page kept in an attribute
LABEL = "data-label"  # that title; a letter; or what to call an embed, or a callout that has no title
