"""Who wrote a page or a post, when, and under which topics."""

from .names import Stems, Words

AUTHOR = Stems(
    "author|byline|username|writer|autor|auteur",
    unless=r"avatar|image|photo|bio\b|desc|title|role|label|date|social|position|job",
)
DATE = Stems("date|publish|time")
PUBLISHED = Stems("publish")
MODIFIED = Stems("modified|updated|revised")
OTHER_TOPICS = Stems("cloud|widget|sidebar|menu|trend|popular|related|comment")  # not the page's own

_ABOUT_AN_ACCOUNT = "title|rank|role|badge|group|level|status|info|stat|date|time|count|location|sig|label|flair"
ACCOUNT = Stems(r"author|user|name|poster|nick|member|creator|profile|autor|\bfn\b", unless=_ABOUT_AN_ACCOUNT)
ABOUT_AN_ACCOUNT = Stems(_ABOUT_AN_ACCOUNT)
POST_HEADER = Stems(r"author|user|nick|poster|\bfn\b|name\b|meta\b|date|time")
POST_BODY = Stems(r"(?:content|text|body|message)\b")
POST_PERMALINK = Stems("permalink|bookmark")
SIGNATURE = Words("signature")
REPLIES = Stems("child|replies|nested")
NO_COMMENTS = Words("form recent respond")  # though it lies among them
