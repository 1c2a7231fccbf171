"""The provider for OpenAI and for every server that speaks its Chat Completions API."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

import httpx2
import openai

from formtalk.drafts.vetting import Tool
from formtalk.errors import ModelFailed
from formtalk.model import failures
from formtalk.model.provider import ModelResponse, Part
from formtalk.model.providers.completions import Completion, without_thoughts
from formtalk.model.providers.connection import client_for
from formtalk.model.providers.dialects import Asking, Ladder, Request
from formtalk.model.providers.refusals import Refused
from formtalk.model.providers.written_calls import calls_in
from formtalk.settings import Settings

DEFAULT_MODEL = "gpt-5.4-mini"


class OpenAIProvider:
    def __init__(self, settings: Settings) -> None:
        self.model_name = settings.openai_model or DEFAULT_MODEL
        self._effort, self._seconds = settings.model_reasoning_effort or None, settings.model_timeout
        self._client, self.takes_images = client_for(settings), settings.model_images
        self._ladder = Ladder(frozenset({"json"} if settings.model_output == "json" else ()))

    def call_tools(self, parts: tuple[Part, ...], tools: tuple[type[Tool], ...]) -> ModelResponse:
        with self._failing_in_words(), self._trying_images(parts):
            request, completion = self._ladder.climb(Asking(parts, tools, self._effort), self._complete)
        spent = completion.counted()
        if not completion.choices:
            return replace(spent, trouble=failures.NO_CHOICES)
        choice = completion.choices[0]
        if choice.trouble or choice.message is None:
            return replace(spent, trouble=choice.trouble or failures.NO_MESSAGE)
        calls = choice.message.calls or calls_in("".join(without_thoughts([choice.message.text])), tools)
        if calls is None:
            return replace(spent, trouble=failures.NO_TOOL_CALL if "tools" in request else failures.NOT_JSON)
        return replace(spent, calls=calls)

    def write(self, parts: tuple[Part, ...], on_text: Callable[[str], None]) -> ModelResponse:
        spent, trouble, finished = ModelResponse(), "", False

        def pieces() -> Iterator[str]:
            nonlocal spent, trouble, finished
            with self._failing_in_words():
                for chunk in self._ladder.climb(Asking(parts, (), self._effort), self._stream):
                    spent = chunk.counted() if chunk.usage else spent
                    for choice in (chunk.choices or [])[:1]:
                        trouble, finished = trouble or choice.trouble, finished or bool(choice.finish_reason)
                        yield choice.delta.text if choice.delta else ""

        for piece in without_thoughts(pieces()):
            on_text(piece)
        return replace(spent, trouble=trouble or ("" if finished else failures.CUT_SHORT))

    def _complete(self, request: Request) -> tuple[Request, Completion]:
        with _as_refusals():
            completion = Completion.model_validate_json(self._send(request).text)
        if completion.error and not completion.choices:
            raise Refused.after_a_200(completion.error)
        if completion.choices is None:
            raise ModelFailed(failures.NOT_A_MODEL)
        return request, completion

    def _stream(self, request: Request) -> Iterator[Completion]:
        """Waits for the first chunk, since a gateway's refusal can come in its place."""

        def chunks() -> Iterator[Completion]:
            with _as_refusals(), self._send(request).parse() as stream:
                yield from map(Completion.model_validate, stream)

        rest = chunks()
        if (first := next(rest, None)) is None:
            raise ModelFailed(failures.CUT_SHORT, outage=False)
        return chain([first], rest)

    def _send(self, request: Request) -> Any:
        # Other servers may refuse a parameter that they do not know.
        own: Request = {"store": False} if self._client.base_url.host.endswith("api.openai.com") else {}
        return self._client.chat.completions.with_raw_response.create(model=self.model_name, **(request | own))

    @contextmanager
    def _trying_images(self, parts: tuple[Part, ...]) -> Iterator[None]:
        """A model that can't see is no outage, whatever status its server gives that."""
        try:
            yield
        except Refused as refusal:
            if not (any(part.images for part in parts) and refusal.is_about_images):
                raise
            self.takes_images = not refusal.takes_no_images
            raise ModelFailed(failures.NO_IMAGES, outage=False) from None

    @contextmanager
    def _failing_in_words(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            raise refusal.in_words(self.model_name) from None
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise ModelFailed(failures.too_slow(self._seconds)) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__
            raise cause if isinstance(cause, ModelFailed) else ModelFailed(failures.UNREACHABLE) from None
        except (openai.OpenAIError, ValueError, RecursionError):
            raise ModelFailed(failures.NOT_A_MODEL) from None


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except openai.APIStatusError as error:
        raise Refused(error.status_code, error.body) from None
    except openai.APIError as error:
        if error.body is None:  # the server said nothing: the connection failed
            raise
        raise Refused.after_a_200(error.body) from None
