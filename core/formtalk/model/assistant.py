"""The model as the rest of Formtalk holds it: one for the process, shared by every conversation."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from formtalk.drafts.vetting import RawCall, Tool
from formtalk.errors import ModelFailed
from formtalk.model import failures
from formtalk.model.breaker import Breaker
from formtalk.model.provider import ModelResponse, Part, Provider
from formtalk.model.reader.habits import Habits
from formtalk.settings import Settings


@dataclass(frozen=True)
class Assistant:
    provider: Provider
    prompt: str = ""
    """The operator's own words in place of the reader's standing instructions."""
    breaker: Breaker = field(default_factory=Breaker)
    habits: Habits = field(default_factory=Habits)

    @property
    def model_name(self) -> str:
        return self.provider.model_name

    @property
    def sees(self) -> bool:
        return bool(getattr(self.provider, "takes_images", False))


def assistant_from(settings: Settings) -> Assistant | None:
    """None when no model is set."""
    if not settings.has_model:
        return None
    if settings.model_provider:
        return Assistant(cast(Provider, settings.model_provider(settings)), settings.model_prompt)
    from formtalk.model.providers.openai_provider import OpenAIProvider

    return Assistant(OpenAIProvider(settings), settings.model_prompt)


@dataclass
class Consultation:
    """One turn's use of the model, and what it cost. A failure is noted here, and never raised."""

    assistant: Assistant
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0
    failure: str = ""
    read: bool | None = None
    """Whether the model's reading of the message was used. None if it was not asked for one."""

    def call_tools(self, parts: tuple[Part, ...], tools: tuple[type[Tool], ...]) -> tuple[RawCall, ...]:
        answer = self._ask(lambda: self.assistant.provider.call_tools(parts, tools))
        return answer.calls if answer else ()

    def call_tools_if_any(self, parts: tuple[Part, ...], tools: tuple[type[Tool], ...]) -> tuple[RawCall, ...]:
        """For when no call at all is a good answer."""
        earlier, calls = self.failure, self.call_tools(parts, tools)
        self.failure = earlier if self.failure == failures.NO_TOOL_CALL else self.failure
        return calls

    def write(self, parts: tuple[Part, ...], on_text: Callable[[str], None]) -> bool:
        """Whether the text came to its end."""
        return self._ask(lambda: self.assistant.provider.write(parts, on_text)) is not None

    def note(self, failure: str) -> None:
        self.failure = self.failure or failure

    def _ask(self, ask: Callable[[], ModelResponse]) -> ModelResponse | None:
        started = time.monotonic()
        try:
            with self.assistant.breaker.passage():
                self.calls += 1
                answer = ask()
        except ModelFailed as failure:
            self.failure = str(failure)
            return None
        except Exception as error:
            self.failure = failures.provider_broke(error)
            return None
        finally:
            self.seconds += time.monotonic() - started
        self.input_tokens += answer.input_tokens
        self.output_tokens += answer.output_tokens
        self.note(answer.trouble)
        return None if answer.trouble else answer
