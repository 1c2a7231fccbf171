"""The one place where an engine is put together, with its models and the form's own read-only tools."""

import logging
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from formtalk.awaiting import awaited
from formtalk.dialogue.engine import Engine
from formtalk.dialogue.urgent.watchful_engine import WatchfulEngine
from formtalk.drafts.functions import as_tool
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.forms.python.class_lookup import class_of
from formtalk.model.reader.lookups import LOOKUP_SECONDS, Lookup
from formtalk.model.sentence_model import SentenceLoader

_log = logging.getLogger(__name__)


def engine_for(
    form: Form, context: Context, loader: SentenceLoader | None = None, patient: bool = False, **helpers: Any
) -> Engine:
    """Only a message needs the sentence model's `loader`. If `patient`, this waits for it, so hold no transaction."""
    if helpers.get("tools") is None:
        helpers["tools"] = _usable(python.tools) if (python := class_of(form)) else ()
    sentences = loader.model(wait=patient) if loader and form.model else None
    return WatchfulEngine(form.for_respondent, context, sentences=sentences, **helpers)


def lookups(functions: Iterable[Callable[..., Any]]) -> tuple[Lookup, ...]:
    return tuple(_lookup(function) for function in functions)


@lru_cache(maxsize=256)
def _usable(functions: tuple[Callable[..., Any], ...]) -> tuple[Lookup, ...]:
    """A form can be filled in without its tools, so one that is unusable only gets logged."""
    found = []
    for function in functions:
        try:
            found.append(_lookup(function))
        except (TypeError, ValueError, NameError) as error:
            _log.error("A form's tool cannot be offered: %s", error)
    return tuple(found)


def _lookup(function: Callable[..., Any]) -> Lookup:
    tool, run = as_tool(function)
    return Lookup(tool, lambda call: awaited(run(call), LOOKUP_SECONDS))
