"""How a request is put to a server that speaks OpenAI's API a little differently, and how that is found out.

A dialect is a set of concessions. The first request makes none. Each refusal that names something adds the
concession for it, and the request goes again.
"""

import threading
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from formtalk.drafts.vetting import Tool
from formtalk.model.provider import Part
from formtalk.model.providers import json_calls
from formtalk.model.providers.refusals import NO_TOOLS, Refused

Concession = Literal[
    "no_reasoning", "no_tool_choice", "no_empty_required", "no_stream_options", "old_cap", "no_cap", "json", "no_schema"
]
Dialect = frozenset[Concession]
Request = dict[str, Any]
_Answer = TypeVar("_Answer")

_RUNGS: dict[Concession, str] = {
    "no_reasoning": r"reasoning.effort",
    "no_tool_choice": r"tool.choice",
    "no_empty_required": r"required\W+(?:present|is empty|must)|properties\W+is missing",
    "no_stream_options": r"stream_options|include_usage",
    "old_cap": r"(?s)\A(?!.*(?:too large|less than|at most|exceed|maximum)).*max_completion_tokens",
    "no_cap": r"max_(?:completion_|new_)?tokens|in the (?:completion|output)|output tokens|tokens per minute",
    "json": NO_TOOLS,
    "no_schema": r"response.format|json.schema",
}
"""Each concession in the order of trying, with the words of a refusal that asks for it."""
_PLAINEST: Dialect = frozenset({"no_tool_choice", "no_empty_required", "no_stream_options", "no_cap"})
"""For a refusal that names nothing. It only leaves things out that a server can do without."""

_ANSWER_TOKENS = 1_500
# Reasoning counts towards the cap. Rate limits count the cap too, so it is large only where reasoning was asked for.
_REASONING_TOKENS = {None: 6_000, "none": 0}
_ASKED_REASONING_TOKENS = 25_000


@dataclass(frozen=True)
class Asking:
    """What is wanted of the model, in no dialect yet. With no tools it is text, as a stream."""

    parts: tuple[Part, ...]
    tools: tuple[type[Tool], ...]
    effort: str | None

    def request(self, dialect: Dialect) -> Request:
        parts = json_calls.explained(self.parts, self.tools) if self.tools and "json" in dialect else self.parts
        effort = self.effort or ("none" if "no_reasoning" in dialect else None)
        request = {
            "messages": [{"role": part.role, "content": _content(part)} for part in parts],
            "max_tokens" if "old_cap" in dialect else "max_completion_tokens": self._cap(dialect, effort),
            "reasoning_effort": effort,
            **self._output(dialect),
        }
        return {name: value for name, value in request.items() if value is not None}

    def _cap(self, dialect: Dialect, effort: str | None) -> int | None:
        # An answer may repeat a long message twice, as value and as quote.
        answer = _ANSWER_TOKENS + max(len(part.text) for part in self.parts if part.role == "user") // 2
        return None if "no_cap" in dialect else answer + _REASONING_TOKENS.get(effort, _ASKED_REASONING_TOKENS)

    def _output(self, dialect: Dialect) -> Request:
        if not self.tools:
            return {
                "stream": True,
                "stream_options": None if "no_stream_options" in dialect else {"include_usage": True},
            }
        output: Request
        if "json" in dialect:
            output = {"response_format": None if "no_schema" in dialect else json_calls.response_format(self.tools)}
        else:
            choice = None if "no_tool_choice" in dialect else "required"
            output = {"tools": [tool.spec() for tool in self.tools], "tool_choice": choice}
        return _without_empty_required(output) if "no_empty_required" in dialect else output


class Ladder:
    """What one server has been found to take. Threads climb on their own, and share only what succeeded."""

    def __init__(self, start: Dialect) -> None:
        self._known, self._proven, self._lock = start, False, threading.Lock()

    def climb(self, asking: Asking, send: Callable[[Request], _Answer]) -> _Answer:
        """Raises the last refusal once no concession is left that would change the request."""
        dialect = self._known
        while True:
            request = asking.request(dialect)
            try:
                answer = send(request)
            except Refused as refusal:
                steps = (dialect | step for step in self._steps_for(refusal))
                if not (higher := next((one for one in steps if asking.request(one) != request), None)):
                    raise
                dialect = higher
            else:
                self._remember(asking, dialect)
                return answer

    def _steps_for(self, refusal: Refused) -> list[Dialect]:
        named = [frozenset({concession}) for concession, signs in _RUNGS.items() if refusal.objects_to(signs)]
        # Once the server has answered, a refusal that names nothing is more likely about the message.
        return [*named, _PLAINEST] if refusal.unexplained and not self._proven else named

    def _remember(self, asking: Asking, dialect: Dialect) -> None:
        with self._lock:
            self._known |= dialect
            self._proven = self._proven or bool(asking.tools)


def _content(part: Part) -> str | list[Request]:
    urls = (f"data:image/jpeg;base64,{b64encode(image).decode()}" for image in part.images)
    pictures: list[Request] = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return [{"type": "text", "text": part.text}, *pictures] if pictures else part.text


def _without_empty_required(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_empty_required(one) for key, one in data.items() if (key, one) != ("required", [])}
    return [_without_empty_required(one) for one in data] if isinstance(data, list) else data
