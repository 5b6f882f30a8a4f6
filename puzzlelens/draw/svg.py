"""Drawings as SVG, for the web page."""

from html import escape

from puzzlelens.draw.marks import CAP_HEIGHT, Disc, Drawing, Lettering, Paint, Primitive, Strokes, bounds

MARGIN = 0.15


def to_svg(*drawings: Drawing) -> str:
    """The drawings over one another, on white, a group each. The user units are those of the drawings."""
    box = bounds(mark for drawing in drawings for mark in drawing).grown(MARGIN)
    x, y, width, height = map(_number, (box.left, box.top, box.width, box.height))
    groups = "".join(f"<g>{''.join(map(_element, drawing))}</g>" for drawing in drawings)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" '
        f'text-rendering="geometricPrecision">'
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#ffffff"/>{groups}</svg>'
    )


def _element(mark: Primitive) -> str:
    if isinstance(mark, Strokes):
        end = "Z" if mark.closed else ""
        data = "".join("M" + "L".join(f"{_number(x)} {_number(y)}" for x, y in path) + end for path in mark.paths)
        return f'<path d="{data}" {_paint(mark.paint)}/>' if data else ""
    if isinstance(mark, Disc):
        x, y = map(_number, mark.centre)
        return f'<circle cx="{x}" cy="{y}" r="{_number(mark.radius)}" {_paint(mark.paint)}/>'
    return _text(mark)


def _text(mark: Lettering) -> str:
    family, _, face = mark.font.partition("-")
    x, y = mark.at
    weight = ' font-weight="bold"' if "Bold" in face else ""
    turn = f' transform="rotate({_number(mark.angle)} {_number(x)} {_number(y)})"' if mark.angle else ""
    return (
        f'<text x="{_number(x)}" y="{_number(y + mark.size * CAP_HEIGHT / 2)}" font-size="{_number(mark.size)}" '
        f'font-family="{escape(family)}, Arial, sans-serif" text-anchor="{mark.anchor}" fill="{mark.colour}"'
        f"{weight}{turn}>{escape(mark.text)}</text>"
    )


def _paint(paint: Paint) -> str:
    parts = [f'fill="{paint.fill or "none"}"']
    if paint.stroke:
        parts.append(f'stroke="{paint.stroke}" stroke-width="{_number(paint.width)}"')
    if paint.dash:
        parts.append(f'stroke-dasharray="{" ".join(map(_number, paint.dash))}"')
    if paint.rounded:
        parts.append('stroke-linecap="round" stroke-linejoin="round"')
    if paint.opacity < 1:
        parts.append(f'opacity="{_number(paint.opacity)}"')
    return " ".join(parts)


def _number(value: float) -> str:
    return f"{round(value, 3):g}"
