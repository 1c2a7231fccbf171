"""What every request passes before it is routed: the token comes first, and no body is read past its limit."""

import re

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.routing import compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from formtalk import limits
from formtalk.api.errors import response_to
from formtalk.errors import BadInput, SignInNeeded
from formtalk.service.access import Actor
from formtalk.service.people.token_holders import Bearer
from formtalk.service.people.tokens import Tokens
from formtalk.text import listing, quoted

BODY_BYTES = 2_000_000
_UPLOAD = re.compile(r"/v1/drafts/[^/]+/(?:files/|documents|recordings)")
_ALWAYS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        begun = False

        async def sending(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                MutableHeaders(scope=message).update(_ALWAYS)
            await send(message)

        request, path = Request(scope), scope["path"]
        try:
            if path == "/v1" or path.startswith("/v1/"):
                request.state.bearer = await run_in_threadpool(self._bearer, request)
            most = limits.ATTACHMENT_BYTES if _UPLOAD.match(path) else BODY_BYTES
            self._check_against_description(request)
            await self._app(scope, _bounded(receive, most), sending)
        except Exception as error:
            response = response_to(error)
            if not begun:
                await response(scope, receive, sending)

    def _check_against_description(self, request: Request) -> None:
        """The framework would name only one of a path's methods, and pass over a misspelt filter."""
        for template, operations in request.app.openapi()["paths"].items():
            if compile_path(template)[0].fullmatch(request.scope["path"]):
                if (operation := operations.get(request.method.lower())) is None:
                    raise HTTPException(405, headers={"Allow": ", ".join(operations).upper()})
                known = [one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"]
                if unknown := request.query_params.keys() - known:
                    raise BadInput(
                        f"This route has no parameter {quoted(min(unknown))}. It has {listing(known) or 'none'}."
                    )

    def _bearer(self, request: Request) -> Bearer:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secret.strip():
            raise SignInNeeded("Send a token in the header “Authorization: Bearer …”.")
        return Tokens(request.app.state.site, Actor()).bearer_of(secret)


def _bounded(receive: Receive, most: int) -> Receive:
    """Counted as it arrives, since a body need not say how long it is."""
    size = 0

    async def receiving() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise HTTPException(413, f"This request's body can be at most {most // 1_000_000} MB.")
        return message

    return receiving
