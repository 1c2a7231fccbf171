"""Text as a label, for the parts of Streamlit that read Markdown."""

import re

_PAIRING = re.compile(r"[\\*`$~]|(?<![^\W_])_|_(?![^\W_])")  # an underscore within a word means nothing
_DIRECTIVE = re.compile(r":(?=\S*[\[{])")  # :red[…], which a joiner does not stop
_OPENING = re.compile(
    r"^(?=[#>+*-]|\d+[.)])"  # a heading, a quotation or a list
    r"|[:@<=>~&](?=\S)|-(?=[^\w\s])|www|\](?=[(\[:])",  # a link, a tag, an entity, an emoji code or an arrow
    re.IGNORECASE,
)


def literal(label: str) -> str:
    """For a widget's label, which has to be Markdown, and is also the widget's accessible name just as it is written.

    A screen reader speaks a backslash, so only marks that could pair up get one. The invisible joiner does the rest.
    """
    text = " ".join(label.split())
    marks = _PAIRING.findall(text)
    escaped = _PAIRING.sub(lambda mark: "\\" * (mark[0] == "\\" or marks.count(mark[0]) > 1) + mark[0], text)
    return _OPENING.sub("\\g<0>\u2060", _DIRECTIVE.sub(r"\\:", escaped))
