"""Answers that were given under one version of a form, for the rules of another to read."""

from datetime import date

from formtalk.forms.definition import Form, Values
from formtalk.forms.rules.scope import Scope
from formtalk.forms.versions.identity import renaming


def scope_in(today: Form, given_under: Form, values: Values, day: date) -> Scope:
    """A field that has been added since is blank."""
    names = renaming(given_under, today)
    return Scope(names.form, names.values(values), day)
