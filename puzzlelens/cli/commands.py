"""The commands' options and help. Each command imports its work when it runs, so that help is instant."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Context, Option
from typer.core import TyperCommand

from puzzlelens import __version__
from puzzlelens.errors import PuzzlelensError

if TYPE_CHECKING:
    from puzzlelens.cli.request import Request

EXAMPLES = """\b
Examples:
  puzzlelens solve booklet.pdf
  puzzlelens solve booklet.pdf --pages 3-5 -o solved.pdf
  puzzlelens solve photo.jpg --genre cave --rows 2,5
  puzzlelens solve round.pdf --strict --solutions solutions.pdf
  puzzlelens check photo.jpg --hint
  puzzlelens explain photo.jpg -o steps.pdf
  puzzlelens read booklet.pdf -o puzzles/
  puzzlelens solve puzzles/ --json
  puzzlelens serve
"""
EXIT_CODES = """\b
Exit codes:
  0  something was solved, and no supported puzzle failed
  1  nothing was solved, or a puzzle failed
  2  bad usage, or a file that can't be opened or written
"""
CHECK_EXIT_CODES = """\b
Exit codes:
  0  no mistake was found
  1  there is a mistake, or the puzzle could not be checked
  2  bad usage, or a file that can't be opened or written
"""

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Files = Annotated[
    list[str], Argument(metavar="FILE", help="PDFs, images, puzzle files, folders of them, or puzzles' URLs.")
]
Pages = Annotated[str | None, Option(metavar="RANGE", help="Only these pages: 3-5, or 1,4,9-.")]
Genre = Annotated[str | None, Option(metavar="NAME", help="The genre of a grid that has no heading.")]
Rows = Annotated[str | None, Option(metavar="N,N", help="The rows of the answer code, in place of the marked ones.")]
Cols = Annotated[str | None, Option(metavar="N,N", help="The columns of the answer code, after any rows.")]
RuleOption = Annotated[
    str | None, Option(metavar="TEXT", help="How the code is made: a sentence, the rule's parts as JSON, or 'default'.")
]
Stars = Annotated[int | None, Option(metavar="N", help="Star Battle's count, in place of the page's.")]
Timeout = Annotated[float, Option(metavar="SECONDS", help="The time allowed for each puzzle.")]
Instructions = Annotated[
    Path | None, Option(metavar="FILE", help="The instruction booklet, for rules and codes that a round leaves out.")
]
Solutions = Annotated[
    Path | None, Option(metavar="FILE", help="The solutions booklet, to compare each solution and code with.")
]
Password = Annotated[str | None, Option(metavar="TEXT", help="Opens a locked PDF.")]
Jobs = Annotated[int | None, Option(metavar="N", min=1, help="Worker processes.  [default: one a core, up to 8]")]
Json = Annotated[bool, Option("--json", help="Print the results as one JSON document.")]
Debug = Annotated[Path | None, Option(metavar="DIR", help="Write a picture of what was seen on each page.")]


def _use_genres(ctx: Context, paths: list[Path] | None) -> None:
    """Loads the user's genres, and keeps them in use for as long as the command runs."""
    if paths:
        from puzzlelens.pipeline.arguments import checked_genres
        from puzzlelens.solve.puzzles.genre_files import using
        from puzzlelens.workers.launch import ONE_THREAD

        os.environ.update(ONE_THREAD)  # Before their trial loads the solver, so that the workers can still be forked.
        ctx.with_resource(using(checked_genres(paths)))


Genres = Annotated[
    list[Path] | None,
    Option(
        "--genres", metavar="FILE", callback=_use_genres, help="Your own genres (.toml) or rules (.py). Repeatable."
    ),
]


class _KeepsJsonPromise(TyperCommand):
    """With --json, stdout is one document even when the other options make no sense."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        wants_json = "--json" in args
        try:
            return super().parse_args(ctx, args)
        except (typer.TyperException, PuzzlelensError) as error:
            if wants_json:
                from puzzlelens.cli.json_output import JsonOutput

                with JsonOutput() as output:
                    output.errors.append(str(error))
            raise


def _request(ctx: Context, **more: Any) -> "Request":
    """The options that the commands share, taken from the context so that they need not be passed one by one."""
    from puzzlelens.cli.request import Request

    return Request.of(ctx.params, **more)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"puzzlelens {__version__}")
        raise typer.Exit


@app.callback(epilog=EXAMPLES)
def puzzlelens(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Reads logic-puzzle booklets, scans and photos, solves the puzzles and prints their answer codes."""


@app.command(cls=_KeepsJsonPromise, epilog=EXIT_CODES)
def solve(
    ctx: Context,
    files: Files,
    pages: Pages = None,
    genre: Genre = None,
    rows: Rows = None,
    cols: Cols = None,
    answer_rule: RuleOption = None,
    stars: Stars = None,
    show: Annotated[bool, Option("--show", help="Draw every solution, and list each unsupported puzzle.")] = False,
    json: Json = False,
    strict: Annotated[
        bool, Option("--strict", help="For authors: list the faults, and fail on any; list what was not checked.")
    ] = False,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Draw the solutions into a copy: .pdf or .png.")
    ] = None,
    timeout: Timeout = 60,
    password: Password = None,
    instructions: Instructions = None,
    solutions: Solutions = None,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """Solve the puzzles in files and print their answer codes."""
    from puzzlelens.cli.solve import solve_command

    request = _request(ctx, transcribes=show or json or output is not None)
    raise typer.Exit(solve_command(request, show=show, as_json=json, strict=strict, output=output))


@app.command(cls=_KeepsJsonPromise, epilog=CHECK_EXIT_CODES)
def check(
    ctx: Context,
    files: Annotated[
        list[str], Argument(metavar="FILE", help="Pictures or PDFs of grids that you have written in, or puzzle files.")
    ],
    hint: Annotated[bool, Option("--hint", help="Give the next step, and why it follows.")] = False,
    where: Annotated[bool, Option("--hint-where", help="Only say where to look for it.")] = False,
    rule: Annotated[bool, Option("--hint-rule", help="Only say where to look, and which rule to use.")] = False,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Ring the mistakes on a copy: .pdf or .png.")
    ] = None,
    json: Json = False,
    pages: Pages = None,
    genre: Genre = None,
    stars: Stars = None,
    timeout: Timeout = 60,
    password: Password = None,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """Check your work on a puzzle, without showing its solution."""
    from puzzlelens.cli.check import check_command

    stage = 1 if where else 2 if rule else 3 if hint else 0
    request = _request(ctx, coaching="hint" if stage else None)
    raise typer.Exit(check_command(request, stage, as_json=json, output=output))


@app.command(cls=_KeepsJsonPromise, epilog=EXIT_CODES)
def explain(
    ctx: Context,
    files: Files,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write a PDF with a picture for each step.")
    ] = None,
    json: Json = False,
    pages: Pages = None,
    genre: Genre = None,
    stars: Stars = None,
    timeout: Timeout = 60,
    password: Password = None,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """Walk from what is written so far to the solution, a step at a time."""
    from puzzlelens.cli.explain import coach_command

    raise typer.Exit(coach_command(_request(ctx, coaching="steps"), as_json=json, output=output))


@app.command(cls=_KeepsJsonPromise, epilog=EXIT_CODES)
def audit(
    ctx: Context,
    files: Files,
    json: Json = False,
    pages: Pages = None,
    genre: Genre = None,
    stars: Stars = None,
    timeout: Timeout = 60,
    password: Password = None,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """For authors: list a puzzle's spare clues and places to start, and rate it."""
    from puzzlelens.cli.explain import coach_command

    raise typer.Exit(coach_command(_request(ctx, coaching="audit"), as_json=json))


@app.command()
def read(
    ctx: Context,
    files: Files,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder for the puzzle files.")],
    pages: Pages = None,
    genre: Genre = None,
    rows: Rows = None,
    cols: Cols = None,
    answer_rule: RuleOption = None,
    stars: Stars = None,
    timeout: Timeout = 60,
    password: Password = None,
    instructions: Instructions = None,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """Write each puzzle as a file to correct and solve."""
    from puzzlelens.cli.read import read_command

    raise typer.Exit(read_command(_request(ctx), output))


@app.command()
def serve(
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8765,
    lan: Annotated[bool, Option("--lan", help="Open the page to the home network, behind a random token.")] = False,
    genres: Genres = None,
) -> None:
    """Serve a local web page to solve, see and correct puzzles."""
    from puzzlelens.cli.serve import serve_command

    serve_command(port, lan)


@app.command()
def genres(genres: Genres = None) -> None:
    """List the genres, their other names, and the modifiers."""
    from puzzlelens.cli.listings import list_genres

    list_genres()


@app.command()
def rules(genres: Genres = None) -> None:
    """List the rules that a genre of your own can have."""
    from puzzlelens.cli.listings import list_rules

    list_rules()


@app.command()
def label(
    ctx: Context,
    folder: Annotated[Path, Argument(metavar="FOLDER", help="A folder of PDFs and images. The labels go into it.")],
    genre: Genre = None,
    timeout: Timeout = 60,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """Start a labelled set for `regress` from what is read in a folder."""
    from puzzlelens.cli.label import label_command

    raise typer.Exit(label_command(folder, _request(ctx, files=[str(folder)])))


@app.command()
def regress(
    sets: Annotated[list[Path], Argument(metavar="SET", help="Folders, each with labels*.jsonl.")],
    baseline: Annotated[
        Path | None, Option(metavar="FILE", help="Fail only on a wrong answer, or a puzzle that is no longer right.")
    ] = None,
    update: Annotated[bool, Option("--update", help="Rewrite the baseline from this run.")] = False,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write JUnit XML.")] = None,
    report: Annotated[
        Path | None, Option(metavar="DIR", help="Write a web page with pictures of each miss and unreviewed label.")
    ] = None,
    only: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Only this genre, or files with this in their name. Repeatable.")
    ] = None,
    skip: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Not this genre, nor files with this in their name. Repeatable.")
    ] = None,
    labels: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only the labels in the set's file of this name. Repeatable.")
    ] = None,
    labelled_pages: Annotated[bool, Option("--labelled-pages", help="Skip the pages that have no label.")] = False,
    no_hint: Annotated[bool, Option("--no-hint", help="Don't pass a label's hint as --genre.")] = False,
    timeout: Timeout = 60,
    jobs: Jobs = None,
    debug: Debug = None,
    genres: Genres = None,
) -> None:
    """Score recognition against labelled sets."""
    from puzzlelens.cli.regress import regress_command
    from puzzlelens.pipeline.arguments import checked_options
    from puzzlelens.regress.runner import LabelFilter

    selection = LabelFilter(
        only=only or (), skip=skip or (), labels_files=labels or (), labelled_pages=labelled_pages, hints=not no_hint
    )
    options = checked_options(timeout=timeout, debug=debug)
    raise typer.Exit(regress_command(sets, selection, options, jobs, baseline, update, junit, report))
