"""OpenAI's documented rules for a Chat Completions request with strict schemas, as a check.

The scripted server holds every request to them, since no test can ask OpenAI itself.
"""

import re

from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

_PARAMETERS = set(CompletionCreateParamsStreaming.__annotations__)
_DEPRECATED = {"max_tokens", "functions", "function_call", "user", "seed"}
_REFUSED_BY_REASONING_MODELS = {"temperature", "top_p", "presence_penalty", "frequency_penalty", "logprobs", "stop"}
_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_NUMBER_KEYWORDS = {"multipleOf", "maximum", "exclusiveMaximum", "minimum", "exclusiveMinimum"}
_KEYWORDS = {
    "object": {"properties", "required", "additionalProperties"},
    "array": {"items", "minItems", "maxItems"},
    "string": {"pattern", "format"},
    "number": _NUMBER_KEYWORDS,
    "integer": _NUMBER_KEYWORDS,
    "boolean": set(),
    "null": set(),
}
_FORMATS = {"date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}


def breaches(request):
    unfit = request.keys() - (_PARAMETERS - _DEPRECATED - _REFUSED_BY_REASONING_MODELS)
    found = [f"parameter {name}" for name in sorted(unfit)]
    for name, needs in (("stream_options", "stream"), ("tool_choice", "tools"), ("parallel_tool_calls", "tools")):
        found += [f"{name} without {needs}"] if name in request and not request.get(needs) else []
    for message in request["messages"]:
        fit = message["role"] in ("system", "developer", "user", "assistant") and _is_content(message)
        found += [] if fit else [f"message {message}"]
    functions = [tool["function"] for tool in request.get("tools", [])]
    found += ["too many tools"] if len(functions) > 128 else []
    found += ["two tools of one name"] if len({one["name"] for one in functions}) < len(functions) else []
    for named in functions + ([request["response_format"]["json_schema"]] if "response_format" in request else []):
        found += [f"{named['name']}: {breach}" for breach in _of_definition(named)]
    return found


def _is_content(message):
    if isinstance(message["content"], str):
        return message["content"].strip()
    return message["role"] == "user" and all(part[part["type"]] for part in message["content"])


def _of_definition(named):
    root = named.get("parameters") or named["schema"]
    nodes = list(_nodes(root, 1))
    rules = {
        "name": _NAME.fullmatch(named["name"]),
        "description too long": len(named.get("description", "")) <= 1024,
        "not strict": named.get("strict") is True,
        "root is no object": root.get("type") == "object" and "anyOf" not in root,
        "too deep": max(depth for _, depth in nodes) <= 10,
        "too many properties": sum(len(node.get("properties", {})) for node, _ in nodes) <= 5000,
        "too many enum values": sum(len(node.get("enum", [])) for node, _ in nodes) <= 1000,
    }
    yield from (breach for breach, holds in rules.items() if not holds)
    for node, _ in nodes:
        yield from _of_node(node)


def _nodes(schema, depth):
    yield schema, depth
    for option in schema.get("anyOf", []):
        yield from _nodes(option, depth)
    for inner in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        yield from _nodes(inner, depth + 1)


def _of_node(node):
    kinds = node.get("type", [])
    kinds = [kinds] if isinstance(kinds, str) else kinds
    allowed = {"type", "description", "enum", "const", "anyOf"}.union(*(_KEYWORDS[kind] for kind in kinds))
    yield from (f"keyword {name}" for name in node.keys() - allowed)
    first_keys = [next(iter(one["properties"])) for one in node.get("anyOf", []) if one.get("properties")]
    rules = {
        "no type": kinds or "anyOf" in node,
        "format": node.get("format", "date") in _FORMATS,
        "array without items": "array" not in kinds or "items" in node,
        "open object": "object" not in kinds or node.get("additionalProperties") is False,
        "optional property": "object" not in kinds or node.get("required") == list(node.get("properties", [None])),
        "alternatives that start alike": len(set(first_keys)) == len(first_keys),
    }
    yield from (breach for breach, holds in rules.items() if not holds)
