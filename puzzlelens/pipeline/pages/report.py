"""What --debug writes of a page: its picture, and its text as it was understood."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from puzzlelens.language.statements import statements
from puzzlelens.output_files import write_whole
from puzzlelens.pipeline.debug import save_page_picture
from puzzlelens.pipeline.figures.versions import versions_of
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.survey import Survey
from puzzlelens.pipeline.pages.task import Task


def save_page_report(folder: Path, survey: Survey, tasks: Sequence[Task]) -> None:
    if survey.picture:
        save_page_picture(
            folder / f"{survey.label}-page{survey.page}.png", survey.picture, survey.layout, survey.lattices
        )
    lines = [f"page {survey.page}" + f" ({survey.layout.role})" * bool(survey.layout.role)]
    lines += ["its text was not read"] * bool(survey.awaits_ocr or survey.warnings)
    lines += ["it is mirrored"] * bool(survey.picture and survey.picture.mirrored)
    for task in tasks:
        lines += ["", *(f"{name}: {value}" for name, value in _facts(task) if value)]
    write_whole(folder / f"{survey.label}-page{survey.page}.txt", "".join(f"{line}\n" for line in lines).encode())


def _facts(task: Task) -> Iterator[tuple[str, str | None]]:
    text, part = task.text, task.part
    if heading := text.heading:
        yield "heading", heading.title + " (from an earlier page)" * (not part.heading)
        yield "number", heading.label
        yield "points", ", ".join(map(str, heading.points))
        yield "author", heading.author
    else:
        yield "heading", "none"
    for claim in text.claims:
        yield "claim", f"{claim.genre}, {claim.standing}: {claim.reason}"
    yield "grids", ", ".join(f"{lattice.rows}x{lattice.cols}" for lattice in part.lattices)
    yield "instructions", f"page {task.instructed_by.page}" if task.instructed_by else None
    yield "rules", text.words.rules
    if text.claims:
        kind = versions_of(text.claims[0], text, Options())[0][0].rules.kind
        statement = statements(kind, text.title, text.sentences)[0]
        yield "modifiers", ", ".join(kind.modifiers)
        for sentence in text.sentences:
            owner = ", ".join(sorted(statement.rules_in([sentence]) | sentence.says & {"code", "foreign"})) or "remark"
            owner = "unexplained" if statement.unexplained([sentence]) else owner
            yield f"  {owner} ({sentence.fit(statement.topics):.0%})", sentence.text
        yield "the round's cover", " ".join(sentence.text for sentence in text.cover.about(kind.genre))
    yield "Answer paragraph", text.words.answer_paragraph
    yield "Example Answer", text.words.example_answer
