"""A mail program's own Unsubscribe button, which sends a POST to the link that stops an invitation's mail.

Opening that link only asks, since a mail scanner does that too. RFC 8058 keeps scanners from sending the POST.
"""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from formtalk.errors import FormtalkError, NotFound
from pages.widgets import server


class OneClick:
    """Not a route, which would have to take the address of the app's own front page."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = Request(scope).query_params.get("stop") if scope.get("method") == "POST" else None
        answer = Response(status_code=await run_in_threadpool(_stop, key)) if key else self._app
        await answer(scope, receive, send)


def _stop(key: str) -> int:
    with server.warming_up:
        from formtalk.service.access import Actor
        from formtalk.service.inviting.invited import Invited
        from pages.widgets import visit

    try:
        Invited(visit.site(), Actor()).set_stopped(key, True)
    except FormtalkError as error:
        return 404 if isinstance(error, NotFound) else 503
    return 200
