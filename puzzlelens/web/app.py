"""The routes."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, FastAPI, Form, Request, UploadFile
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response, StreamingResponse
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter, ValidationError

from puzzlelens.errors import InputError, PuzzlelensError
from puzzlelens.pipeline.choices import checked_options
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import GRACE_SECONDS
from puzzlelens.results import Result
from puzzlelens.solve.catalogue import GENRES
from puzzlelens.web import uploads
from puzzlelens.web.guards import MAX_FIELDS_BYTES, Access, Guard
from puzzlelens.web.pools import Pools
from puzzlelens.web.views import view_of_edit

STATIC = Path(__file__).with_name("static")
EDIT_OPTIONS = Options(timeout=30.0)

api = APIRouter(prefix="/api")


def create_app(access: Access | None = None, pools: Pools | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        app.state.pools.close()

    # FastAPI's documentation pages load their scripts from the internet.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.pools, app.state.access = pools or Pools(), access or Access()
    app.add_middleware(Guard, access=app.state.access)
    app.add_exception_handler(PuzzlelensError, lambda _, error: _json({"error": str(error)}, 422))
    app.add_exception_handler(RequestValidationError, lambda *_: _json({"error": "the request is malformed"}, 422))
    app.include_router(api)
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app


def _json(content: object, status: int = 200) -> Response:
    """In ASCII, since text from a file may not be valid Unicode."""
    return Response(json.dumps(content), status, media_type="application/json")


def _pools(request: Request) -> Pools:
    pools: Pools = request.app.state.pools
    return pools


def _results(results: UploadFile) -> list[Result]:
    """The page's copy of the results, with the user's corrections. It is a file, as it can outgrow a form's field."""
    try:
        return TypeAdapter(list[Result]).validate_json(results.file.read(MAX_FIELDS_BYTES))
    except ValidationError as error:
        raise InputError("the results are malformed, or too many") from error


AppPools = Annotated[Pools, Depends(_pools)]
Results = Annotated[list[Result], Depends(_results)]
Field = Annotated[str | None, Form()]


@api.get("/settings")
def settings(request: Request) -> Response:
    genres = {name: genre.names[0] for name, genre in sorted(GENRES.items())}
    return _json({"genres": genres, "max_upload_bytes": request.app.state.access.max_upload_bytes})


@api.post("/solve")
def solve(
    pools: AppPools,
    file: UploadFile | None = None,
    url: Field = None,
    genre: Field = None,
    pages: Field = None,
    password: Field = None,
) -> Response:
    content = file.file if file else url
    if not content:
        raise InputError("send a file or a puzz.link URL")
    name = (file.filename or "upload") if file else "link"
    options = checked_options(genre=genre or None, password=password or None)
    events = partial(uploads.page_events, pools, name, content, options, PageRanges.parse(pages) if pages else None)
    return StreamingResponse(uploads.json_lines(events), media_type="application/x-ndjson")


@api.post("/puzzle")
def solve_again(pools: AppPools, puzzle: Annotated[dict[str, Any], Body()]) -> Response:
    with pools.for_edit() as pool:
        return _json(pool.call(partial(view_of_edit, puzzle, EDIT_OPTIONS), EDIT_OPTIONS.timeout + GRACE_SECONDS))


@api.post("/solved-pdf")
def solved_pdf(pools: AppPools, file: UploadFile, results: Results, password: Field = None) -> Response:
    content = uploads.solved_pdf(pools, file.filename or "upload", file.file, results, password or None)
    return Response(content, media_type="application/pdf")


@api.post("/labelled-set")
def labelled_set(file: UploadFile, results: Results, genre: Field = None) -> Response:
    content = uploads.labelled_set(file.filename or "upload", file.file, results, genre or None)
    return Response(content, media_type="application/zip")
