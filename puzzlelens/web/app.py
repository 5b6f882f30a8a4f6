"""The routes."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Form, Request, UploadFile
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response, StreamingResponse
from fastapi.staticfiles import StaticFiles
from pydantic import FiniteFloat, NonNegativeInt, TypeAdapter, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from puzzlelens.errors import InputError, PuzzlelensError
from puzzlelens.pipeline.arguments import checked_options, checked_pages
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.run import GRACE_SECONDS
from puzzlelens.results import Result
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.genre_files import GenreFiles, in_use, using
from puzzlelens.solve.puzzles.limits import MAX_SIDE
from puzzlelens.web import playing, uploads, views
from puzzlelens.web.editors import describe_genre
from puzzlelens.web.guards import MAX_FIELDS_BYTES, Access, Guard
from puzzlelens.web.papers import Mark, Paper, paper_for
from puzzlelens.web.pools import Pools, StoppedError
from puzzlelens.web.sketches import draft_svg
from puzzlelens.web.streams import json_lines
from puzzlelens.web.uploads import Order, Upload
from puzzlelens.web.withholding import Audience
from puzzlelens.workers.errors import unforeseen_errors

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
EDIT_OPTIONS = Options(timeout=30.0)
EDIT_SECONDS = EDIT_OPTIONS.timeout + GRACE_SECONDS
PLAY_SECONDS = 3 * EDIT_OPTIONS.timeout + GRACE_SECONDS
"""Time for three jobs: the puzzle is solved, laid out for writing on, and explained."""

api = APIRouter(prefix="/api")


def create_app(access: Access | None = None, pools: Pools | None = None) -> FastAPI:
    """Builds the app. It serves the genres that are in use when this is called."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        app.state.pools.close()

    # FastAPI's documentation pages load their scripts from the internet.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.pools, app.state.access = pools or Pools(), access or Access()
    app.add_middleware(_with_genres, in_use())
    app.add_middleware(Guard, access=app.state.access)
    app.add_exception_handler(PuzzlelensError, lambda _, error: _json({"error": str(error)}, 422))
    app.add_exception_handler(StoppedError, lambda _, error: _json({"error": str(error)}, 503))
    app.add_exception_handler(RequestValidationError, lambda *_: _json({"error": "the request is malformed"}, 422))
    app.include_router(api)
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app


def _with_genres(app: ASGIApp, files: GenreFiles) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        with using(files):
            await app(scope, receive, send)

    return answer


def _json(content: object, status: int = 200) -> Response:
    """A JSON response, in ASCII, since text from a file may not be valid Unicode."""
    return Response(json.dumps(content), status, media_type="application/json")


def _pools(request: Request) -> Pools:
    pools: Pools = request.app.state.pools
    return pools


def _parsed(kind: type[T], text: bytes | str, what: str) -> T:
    """Parses JSON as `kind`. Pydantic's parser refuses deep nesting, on which Python's would overflow its stack."""
    try:
        return TypeAdapter(kind).validate_json(text)
    except ValidationError as error:
        is_deep = "recursion limit" in error.errors()[0]["msg"]
        raise InputError(
            f"{what}: {'the JSON is nested too deeply' if is_deep else 'malformed, or too long'}"
        ) from error


async def _puzzle(request: Request) -> dict[str, Any]:
    return _parsed(dict[str, Any], await request.body(), "the puzzle")


@dataclass(frozen=True)
class _Question:
    """What the page asks about a solved puzzle. Each route uses some of the fields."""

    puzzle: dict[str, Any]
    paper: Paper = Paper()  # noqa: RUF009
    written: tuple[Mark, ...] = ()
    stage: Literal[0, 1, 2, 3] = 0
    index: NonNegativeInt = 0
    code: str = ""


async def _question(request: Request) -> _Question:
    return _parsed(_Question, await request.body(), "the question")


def _results(results: UploadFile) -> list[Result]:
    """The page's copy of the results, with the user's corrections. It is a file, as it can outgrow a form's field."""
    return _parsed(list[Result], results.file.read(MAX_FIELDS_BYTES), "the results")


def _upload(file: UploadFile) -> Upload:
    return Upload(file.filename or "upload", file.file)


Field = Annotated[str | None, Form()]


def _order(
    file: UploadFile | None = None,
    instructions: UploadFile | None = None,
    url: Field = None,
    genre: Field = None,
    pages: Field = None,
    password: Field = None,
    audience: Audience = "solver",
) -> Order:
    if not (source := _upload(file) if file else url):
        raise InputError("send a file, or the address of a puzz.link or Penpa+ puzzle")
    options = checked_options(genre=genre or None, password=password or None)
    booklet = _upload(instructions) if instructions else None
    return Order(source, options, checked_pages(pages or None), booklet, audience)


AppPools = Annotated[Pools, Depends(_pools)]
PuzzleFields = Annotated[dict[str, Any], Depends(_puzzle)]
Question = Annotated[_Question, Depends(_question)]
Results = Annotated[list[Result], Depends(_results)]
GivenOrder = Annotated[Order, Depends(_order)]
PageNumber = Annotated[int, Form()]
SideLength = Annotated[int | None, Form(ge=1, le=MAX_SIDE)]


@api.get("/settings")
def settings(request: Request) -> Response:
    genres = {name: genre.names[0] for name, genre in sorted(catalogue().items())}
    return _json({"genres": genres, "max_upload_bytes": request.app.state.access.max_upload_bytes})


@api.get("/genres")
def genres() -> Response:
    return _json({name: describe_genre(kind) for name, kind in catalogue().items()})


@api.post("/solve")
def solve(pools: AppPools, order: GivenOrder) -> Response:
    return StreamingResponse(json_lines(partial(uploads.page_events, pools, order)), media_type="application/x-ndjson")


@api.post("/check")
def check(pools: AppPools, order: GivenOrder) -> Response:
    return solve(pools, replace(order, audience="player"))


@api.post("/puzzle")
def solve_again(pools: AppPools, puzzle: PuzzleFields, audience: Audience = "solver") -> Response:
    with pools.for_edit() as pool:
        return _json(pool.call(partial(views.view_of_edit, puzzle, EDIT_OPTIONS, audience), EDIT_SECONDS))


@api.post("/sketch")
def sketch(puzzle: PuzzleFields) -> Response:
    """Draws a puzzle that is being edited. It needs no worker, and so does not wait for the solver."""
    with unforeseen_errors(show=False):
        return _json({"drawing": draft_svg(puzzle)})


@api.post("/play")
def play(pools: AppPools, asked: Question) -> Response:
    return _answer(
        pools, partial(playing.play_view, asked.puzzle, asked.paper, asked.written, asked.stage, EDIT_OPTIONS)
    )


@api.post("/step")
def step(pools: AppPools, asked: Question) -> Response:
    return _answer(pools, partial(playing.step_view, asked.puzzle, asked.index, EDIT_OPTIONS))


@api.post("/code")
def code(pools: AppPools, asked: Question) -> Response:
    return _answer(pools, partial(playing.code_verdict, asked.puzzle, asked.code, EDIT_OPTIONS))


def _answer(pools: Pools, job: Callable[[], object]) -> Response:
    with pools.for_edit() as pool:
        return _json(pool.call(job, PLAY_SECONDS))


@api.post("/paper")
def paper(pools: AppPools, file: UploadFile, results: Results, password: Field = None) -> Response:
    if len(results) != 1:
        raise InputError("send the one result whose writing is to be read")
    job = partial(paper_for, played=results[0], options=replace(EDIT_OPTIONS, password=password or None))
    return _json(asdict(uploads.with_stored(pools, _upload(file), job)))


@api.post("/picture")
def picture(pools: AppPools, file: UploadFile, page: PageNumber = 1, password: Field = None) -> Response:
    job = partial(views.preview, number=page, password=password or None)
    return _json({"picture": uploads.with_stored(pools, _upload(file), job)})


@api.post("/straightened")
def straightened(
    pools: AppPools,
    file: UploadFile,
    corners: Annotated[str, Form()],
    page: PageNumber = 1,
    rows: SideLength = None,
    cols: SideLength = None,
    password: Field = None,
) -> Response:
    points = _parsed(list[tuple[FiniteFloat, FiniteFloat]], corners, "the corners")
    if len(points) != 4 or not all(0 <= part <= 1 for point in points for part in point):
        raise InputError("mark four corners, all in the picture")
    if bool(rows) != bool(cols):
        raise InputError("give both the rows and the columns, or neither")
    size = (rows, cols) if rows and cols else None
    job = partial(views.straightened_page, number=page, password=password or None, corners=points, size=size)
    return Response(uploads.with_stored(pools, _upload(file), job), media_type="image/png")


@api.post("/solved-pdf")
def solved_pdf(pools: AppPools, results: Results, file: UploadFile | None = None, password: Field = None) -> Response:
    content = uploads.solved_pdf(pools, _upload(file) if file else None, results, password or None)
    return Response(content, media_type="application/pdf")


@api.post("/labelled-set")
def labelled_set(
    file: UploadFile, results: Results, genre: Field = None, hints: Field = None, pages: Field = None
) -> Response:
    """The file and its labels as a zip. `hints` has a genre hint for each result, and `genre` fills the gaps."""
    checked_pages(pages or None)
    own = _parsed(list[str | None], hints, "the hints") if hints else [None] * len(results)
    content = uploads.labelled_set(_upload(file), results, [hint or genre or None for hint in own], pages or None)
    return Response(content, media_type="application/zip")
