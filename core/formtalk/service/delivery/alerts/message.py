"""What an alert says, and its text in a mail and in a channel."""

import re
from dataclasses import dataclass

from formtalk.text import shortened

_MAIL_LINE, _CHANNEL_LINES = 2_000, 1_500  # Discord takes 2,000 characters in all
_SIGNS = dict(zip("@<>*_~`[]{}|\\#&:./", "＠＜＞∗＿∼ˋ［］｛｝｜＼＃＆∶․∕", strict=True))
_LIVE = re.compile(
    r"""[@<>*_~`\[\]{}|\\]
    | \#(?=\w) | &(?=\#?\w+;) | /(?=/)
    | (?<!\d):(?=\S) | :(?=[^\s\d])                # a scheme or an emoji, but not a time
    | (?<=\S)\.(?=[^\W\d]) | \.(?=\d+\.\d+\.\d)    # a host's name or address, but not a number""",
    re.VERBOSE,
)
_UNSEEN = re.compile("[\u202a-\u202e\u2066-\u2069]")  # they would turn the rest of the message round


@dataclass(frozen=True)
class Message:
    subject: str
    opening: str
    lines: tuple[str, ...] = ()
    """Answers, or a digest's records."""
    link_words: str = ""
    link: str = ""
    why: str = ""
    """Why the reader gets it. Only a mail says so."""

    def as_mail(self) -> tuple[str, str]:
        lines = "\n".join(_one_line(one, _MAIL_LINE) for one in self.lines)
        paragraphs = (self.opening, lines, self.link and f"{self.link_words}:\n{self.link}", self.why)
        return self.subject, "\n\n".join(filter(None, paragraphs)) + "\n"

    def as_post(self) -> tuple[str, list[str]]:
        """The title and the lines, without the link. The longest lines are cut until all fit."""
        most = _CHANNEL_LINES
        while sum(min(len(one), most) for one in self.lines) > _CHANNEL_LINES:
            most -= 10
        lines = (_one_line(self.opening, 200), *(_one_line(one, most) for one in self.lines))
        return inert(_one_line(self.subject, 120)), [inert(one) for one in lines]


def inert(text: str) -> str:
    """With a look-alike for each sign that could ping, link or format. The services share no way to escape one."""
    return _LIVE.sub(lambda found: _SIGNS[found[0]], text)


def _one_line(text: str, most: int) -> str:
    """So that no answer can pass for a line of the alert's own."""
    return shortened(_UNSEEN.sub("", text), most)
