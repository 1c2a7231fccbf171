"""What Formtalk needs from a model's back end. Any object of this shape will do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from formtalk.drafts.vetting import RawCall, Tool


@dataclass(frozen=True)
class Part:
    """One message of a request. Only code and the form's author write in the system role."""

    role: Literal["system", "user", "assistant"]
    text: str
    images: tuple[bytes, ...] = ()
    """As JPEG. Only a provider whose `takes_images` is true is given any."""


@dataclass(frozen=True)
class ModelResponse:
    calls: tuple[RawCall, ...] = ()
    trouble: str = ""
    """Why the answer is of no use, if the server works but the model did not do as asked."""
    input_tokens: int = 0
    output_tokens: int = 0


class Provider(Protocol):
    """Both methods may be called from several threads at once, and raise `ModelFailed` when the server fails."""

    @property
    def model_name(self) -> str: ...

    def call_tools(self, parts: tuple[Part, ...], tools: tuple[type[Tool], ...]) -> ModelResponse:
        """The calls that the model makes, unchecked. `Tool.spec()` describes each tool."""

    def write(self, parts: tuple[Part, ...], on_text: Callable[[str], None]) -> ModelResponse:
        """Hand the model's plain text to `on_text`, in pieces as it comes."""
