"""Drawings as PDF pages."""

from collections.abc import Iterable
from io import BytesIO

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from puzzlelens.draw.fonts import font_for
from puzzlelens.draw.marks import CAP_HEIGHT, Disc, Lettering, Primitive, Strokes


def to_pdf(marks: Iterable[Primitive], width: float, height: float) -> bytes:
    """One page of this size in points, with no background."""
    file = BytesIO()
    canvas = Canvas(file, pagesize=(width, height), invariant=True)
    paint(canvas, marks, height)
    canvas.showPage()
    canvas.save()
    return file.getvalue()


def paint(canvas: Canvas, marks: Iterable[Primitive], page_height: float) -> None:
    """Paints marks that are measured in points from the page's top left corner."""
    for mark in marks:
        canvas.saveState()
        if isinstance(mark, Lettering):
            _write(canvas, mark, page_height)
        else:
            _trace(canvas, mark, page_height)
        canvas.restoreState()


def _write(canvas: Canvas, mark: Lettering, page_height: float) -> None:
    canvas.translate(mark.at[0], page_height - mark.at[1])
    if mark.angle:
        canvas.rotate(-mark.angle)
    canvas.setFillColor(HexColor(mark.colour))
    canvas.setFont(font_for(mark.text, mark.font), mark.size)
    canvas.drawString(mark.indent, -mark.size * CAP_HEIGHT / 2, mark.text)
    if mark.link:
        area = mark.indent, -mark.size / 2, mark.indent + mark.width, mark.size / 2
        canvas.linkURL(mark.link, area, relative=True)


def _trace(canvas: Canvas, mark: Strokes | Disc, page_height: float) -> None:
    path = canvas.beginPath()
    if isinstance(mark, Disc):
        path.circle(mark.centre[0], page_height - mark.centre[1], mark.radius)
    elif not mark.paths:
        return
    else:
        for (x, y), *rest in mark.paths:
            path.moveTo(x, page_height - y)
            for x, y in rest:
                path.lineTo(x, page_height - y)
            if mark.closed:
                path.close()
    how = mark.paint
    if how.fill:
        canvas.setFillColor(HexColor(how.fill), alpha=how.opacity)
    if how.stroke:
        canvas.setStrokeColor(HexColor(how.stroke), alpha=how.opacity)
        canvas.setLineWidth(how.width)
        canvas.setLineCap(int(how.rounded))
        canvas.setLineJoin(int(how.rounded))
        if any(how.dash):
            canvas.setDash(list(how.dash))
    canvas.drawPath(path, stroke=int(bool(how.stroke)), fill=int(bool(how.fill)), fillMode=FILL_NON_ZERO)
