"""Every name that a program can be written against, one to a line."""

import asyncio
import inspect

from typer.main import get_command

import formtalk
from formtalk import errors
from formtalk.api.app import make_app
from formtalk.api.errors import _KINDS
from formtalk.api.mcp_server import make_server
from formtalk.cli.main import app
from formtalk.drafts.functions import Vetted
from formtalk.drafts.tools import DRAFT_TOOLS
from formtalk.service.people.tokens import Tokens
from formtalk.settings import Settings
from formtalk.streamlit import chat_form
from tests.support.sites import add_user


def public_surface(site):
    return {
        *(line for name in formtalk.__all__ for line in _python(f"formtalk.{name}", getattr(formtalk, name))),
        *(f"formtalk.errors.{name}" for name in errors.__all__),
        *_python("formtalk.streamlit.chat_form", chat_form),
        *_python("vetted function", Vetted),
        *_assistant(site),
        *(f"error {status} {code}" for status, code in _KINDS.values()),
        *_commands("formtalk", get_command(app)),
        *_routes(make_app(site).openapi()),
        *(f"tool {name} {key}".strip() for name, tool in DRAFT_TOOLS.items() for key in ("", *tool.model_fields)),
        *(
            f"setting {one.validation_alias or f'FORMTALK_{name.upper()}'}"
            for name, one in Settings.model_fields.items()
        ),
    }


def _assistant(site):
    token = Tokens(site, add_user(site, "assisted")).create("Assistant", ["mcp"])[1]
    for tool in asyncio.run(make_server(site, token).list_tools()):
        yield from (f"MCP {tool.name} {key}".strip() for key in ("", *tool.input_schema.get("properties", ())))


def _python(name, thing):
    yield name
    if inspect.isfunction(thing):
        parameters = [one for one in inspect.signature(thing).parameters.values() if one.name != "self"]
        for place, one in enumerate(parameters):
            yield f"{name}({one.name}=)" if one.kind == one.KEYWORD_ONLY else f"{name}({place}: {one.name})"
    elif inspect.isclass(thing):
        for member in {*vars(thing), *inspect.get_annotations(thing)}:
            if member == "__init__" or not member.startswith(("_", "model_config")):
                yield from _python(f"{name}.{member}", vars(thing).get(member))


def _commands(name, command):
    yield name
    for one in command.params:
        yield from (f"{name} {flag}" for flag in (*one.opts, *one.secondary_opts))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _routes(specification):
    for path, operations in specification["paths"].items():
        for method, operation in operations.items():
            yield (route := f"{method.upper()} {path}")
            yield from (f"{route} {one['name']}" for one in operation.get("parameters", ()))
    for name, schema in specification["components"]["schemas"].items():
        yield from (f"JSON {name}.{key}" for key in schema.get("properties", ()))
