"""Uploads from a frame in another site's page, where a browser withholds the cookie that Streamlit checks them by."""

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pages.widgets.streamlit_internals import UPLOAD_COOKIE


class _PartitionedCopy:
    """The cookie is sent once more, to be kept under the framing site alone. The check itself stays as it is.

    Streamlit's own option for this replaces the cookie with one that needs HTTPS, which would end uploads without it.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_copy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for pair in (cookie.partition(";")[0] for cookie in headers.getlist("set-cookie")):
                    if pair.startswith(f"{UPLOAD_COOKIE}="):
                        headers.append("set-cookie", f"{pair}; Path=/; SameSite=None; Secure; Partitioned")
            await send(message)

        await self._app(scope, receive, with_copy)


MIDDLEWARE = [Middleware(_PartitionedCopy)]
