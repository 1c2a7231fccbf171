"""What a server's error means: its cause in words for an admin, and whether it holds for everyone.

Servers agree on few codes, so their words are searched too. The words are never passed on.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Self

from formtalk.errors import ModelFailed
from formtalk.model import failures

_ECHOES = ("flagged_input", "failed_generation", "input")
"""Keys under which a server repeats what a person or the model wrote, which must not steer the diagnosis."""
_MOST_CHARACTERS = 4_000
_DEEPEST = 6
_ANY = range(1_000)
_REFUSED = (400, 403, 404, 413, 422)
NO_TOOLS = (
    r"support(?:s|ed)? (?:tools?\b(?! choice)|function call)|enable-auto-tool-choice|tools param requires"
    r"|(?:tools|tool use|tool calling|function calling)\W* (?:is|are) not (?:supported|enabled)"
)
_IMAGES = r"image|\bvision|multi.?modal|content\W+must be a string"
_NONE_AT_ALL = r"(?:not|only) support|not an? multi|no endpoints|must be a string|unknown variant|missing data"


@dataclass(frozen=True)
class _Cause:
    statuses: Collection[int]
    signs: str
    """A pattern for the server's words. An empty one fits any."""
    text: str
    outage: bool = True
    """False where one person's message can be the cause, so that it does not take the model from everyone."""


_FILTERED = _Cause(
    (400, 403, 422, 451, 500, 502),
    r"content.?(?:filter|policy|management)|moderation|flagged|guardrail|responsibleai|invalid_prompt|usage polic"
    r"|content exists risk|data_inspection_failed|prohibited_content",
    failures.FILTERED,
    outage=False,
)
_BAD_CALL = _Cause(_ANY, "tool_use_failed|json_validate_failed|output_parse_failed", failures.BAD_CALL, outage=False)
_BAD_KEY = "The server refused the key. Check OPENAI_API_KEY, and any headers or cookies."
_NO_QUOTA = "The account's quota is used up. Check its plan and billing."
_UNEXPLAINED = _Cause(_ANY, "", f"The server refused the request. {failures.TRY_JSON}", outage=False)
_CAUSES = (
    _Cause((401, 407), "", _BAD_KEY),
    _Cause(
        (400, 403), "temporarily blocked|suspended|organization.restricted", "The provider has blocked the account."
    ),
    _Cause((429,), "insufficient_quota|insufficient balance", _NO_QUOTA),
    _Cause((429, 498), "", "The server's rate limit was reached."),
    _FILTERED,
    _BAD_CALL,
    _Cause(
        _ANY,
        r"context.?(?:length|size|window)|(?:prompt|input) is too long|reduce the length|too large for model"
        r"|maximum number of tokens",
        failures.OVERFLOW,
        outage=False,
    ),
    _Cause((413,), "", "The request is larger than the server, or the account's plan, allows.", outage=False),
    _Cause((402,), "", _NO_QUOTA),
    _Cause((400, 403), r"insufficient_quota|credit|spend(?:ing)? limit|key limit", _NO_QUOTA),
    _Cause(_ANY, NO_TOOLS, f"The model “{{model}}” takes no tools here. {failures.TRY_JSON}"),
    _Cause((400, 403), r"country|\bregion|location is not supported", "The provider does not serve this region."),
    _Cause((403,), r"virtual network|public access|\bip\b", "The server does not let this network in."),
    _Cause((400, 403), r"api.?key|authenticat|credential", _BAD_KEY),
    _Cause(
        (403,),
        r"permission|access to|model_not_found|not authori[sz]ed|verif",
        "The key has no permission to use the model “{model}”. Allow that at the provider, or change OPENAI_MODEL.",
    ),
    _Cause(
        (403,),
        "",
        "The server forbade this request: a filter or a firewall may have blocked the message. "
        "If every message fails, check the key's permissions, and any headers or cookies.",
        outage=False,
    ),
    _Cause((404,), "deployment", "The server has no such deployment. Check OPENAI_BASE_URL and OPENAI_MODEL."),
    _Cause(
        (404,),
        r"no endpoints|data policy|no allowed providers",
        "The gateway has no provider of “{model}” that the account's settings allow. Check those, and OPENAI_MODEL.",
    ),
    _Cause(
        (400, 404),
        r"v1/responses|not a chat model",
        "The model “{model}” does not take this request through Chat Completions. "
        "Check OPENAI_MODEL and FORMTALK_MODEL_REASONING_EFFORT.",
    ),
    _Cause(
        _REFUSED,
        r"model_not_found|model_decommissioned|(?:invalid|unknown|not a valid).model"
        r"|\bmodels?\b[^\n]{0,100}(?:not found|not exist)",
        "The server knows no model “{model}”. Check OPENAI_MODEL and OPENAI_BASE_URL.",
    ),
    _Cause(
        (404, 405),
        "",
        "The server has nothing at this address. Check OPENAI_BASE_URL, which often ends in /v1, then OPENAI_MODEL.",
    ),
    _Cause(
        _REFUSED,
        "reasoning.effort",
        "The server refused the reasoning effort. Check FORMTALK_MODEL_REASONING_EFFORT.",
        outage=False,
    ),
    _Cause(range(400), "", "The server redirects. Check OPENAI_BASE_URL, and any gateway's sign-in."),
    _Cause((408, *range(500, 1_000)), "", "The model's server failed."),
    _UNEXPLAINED,
)


class Refused(Exception):
    """An error that the server sent."""

    def __init__(self, status: int, body: object) -> None:
        super().__init__(status)
        self._status, self._fields = status, body if isinstance(body, dict) else {}
        self._words = "\n".join(_words_of(body))[:_MOST_CHARACTERS].lower()
        self._cause = next(one for one in _CAUSES if status in one.statuses and re.search(one.signs, self._words))

    @classmethod
    def after_a_200(cls, error: object) -> Self:
        """Such an error gives the status that it would have had as its code."""
        code = error.get("code") if isinstance(error, dict) else None
        return cls(code if isinstance(code, int) and 400 <= code < 600 else 500, error)

    def objects_to(self, signs: str) -> bool:
        """Whether the request itself was refused, in such words."""
        of_the_request = self._status in _REFUSED or self._cause.signs == NO_TOOLS
        return of_the_request and self._cause not in (_FILTERED, _BAD_CALL) and bool(re.search(signs, self._words))

    @property
    def is_about_images(self) -> bool:
        return self._cause is not _FILTERED and bool(re.search(_IMAGES, self._words))

    @property
    def takes_no_images(self) -> bool:
        """As against a refusal of just this one, which must not take the model's sight from everyone."""
        return self.is_about_images and bool(re.search(_NONE_AT_ALL, self._words))

    @property
    def unexplained(self) -> bool:
        return self._cause is _UNEXPLAINED and self._status in _REFUSED

    def in_words(self, model: str) -> ModelFailed:
        given = (self._fields.get(key) for key in ("code", "param"))
        names = [name for name in given if isinstance(name, str) and re.fullmatch(r"[a-z_]{1,40}", name)]
        text = f"{self._cause.text.format(model=model)} ({', '.join([str(self._status), *names])})"
        return ModelFailed(text, outage=self._cause.outage)


def _words_of(data: object, depth: int = 0) -> Iterator[str]:
    """A web page is passed over: it is a proxy's, and may say anything."""
    if isinstance(data, str) and not data.lstrip().startswith("<"):
        yield data
    elif isinstance(data, dict | list) and depth < _DEEPEST:
        for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from [key] if key in _ECHOES else _words_of(inner, depth + 1)
