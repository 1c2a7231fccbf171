"""A document that has been read. It waits in the draft, outside the answers, until the person says yes or no to it."""

from formtalk.forms.definition import Value
from formtalk.frozen import Frozen


class Find(Frozen):
    within: str = ""
    """The list of which it fills an item; nothing for one of the form's own fields."""
    field: str
    value: Value
    quote: str


class Document(Frozen):
    name: str
    file: str | None = None
    """The value that names its stored bytes, while it is still to be attached."""
    finds: tuple[Find, ...] = ()
    item: str = ""
    """The list item that it was given for, if any."""
