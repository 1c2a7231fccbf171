"""The REST API."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from formtalk.api import drafts, errors, following, forms, records
from formtalk.api.gate import Gate
from formtalk.errors import FormtalkError
from formtalk.service.site import Site


def make_app(site: Site) -> FastAPI:
    app = FastAPI(
        title="Formtalk",
        summary="Fill in forms by chatting, and read the records.",
        version="1",
        docs_url=None,  # both viewers would load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys((FormtalkError, HTTPException, RequestValidationError), errors.handler),
    )
    app.state.site = site
    app.add_middleware(Gate)
    for part in (forms, drafts, records, following):
        app.include_router(part.router, prefix="/v1", responses=errors.RESPONSES)
    return app
