"""Plain shapes in cells: circles, boxes, diamonds, mirrors and triangles."""

from puzzlelens.vision.alphabet import BLACK_DIAMOND, BLACK_DOT, BLACK_SQUARE, OTHER, WHITE_DIAMOND, WHITE_DOT
from training.paint.contents import some_number
from training.paint.scene import DIAGONALS, DIRECTION_OF, SIDES, Scene, by_tone, ring

MIRRORS = dict(zip(DIAGONALS, ("mirror rising", "mirror falling") * 2, strict=True))
DARK_TO_GREY = (85, 130)


def some_fill(scene: Scene, tone: str) -> int:
    rng = scene.rng
    return {"white": 255, "grey": rng.randint(120, scene.paper - 25) if scene.paper > 170 else 110}.get(
        tone, rng.choice([0, 0, rng.randint(0, 90)])
    )


def name_shape(scene: Scene, cell: complex, form: str, fill: int | None) -> None:
    filled = by_tone(fill or 0, f"black {form}", f"grey {form}", DARK_TO_GREY)
    scene.truth["shape", cell] = {f"white {form}": 1} if fill in (None, 255) else filled
    scene.taken.add(cell)


def inscribe(scene: Scene, cell: complex, radius: float, fill: int | None, ringed: bool) -> None:
    rng, marks = scene.rng, scene.sheet.marks
    first, text = len(marks), some_number(scene, 0.25)
    if scene.chance(0.12):
        text = rng.choice(["?", "−" + text[-1], text[-1] + rng.choice("ab"), rng.choice("ABCDE")])
    height = min(radius * 1.3, max(radius * 0.7, scene.type_size))
    scene.text(text, cell + scene.jitter(0.012), height, scene.ink_on(255 if fill is None else fill), 1.6 * radius)
    marks[first:] = [mark._replace(ringed=ringed) for mark in marks[first:]]


def circles(scene: Scene, cells: list[complex] | None = None, scale: float = 1) -> None:
    rng = scene.rng
    numbered = rng.choice([0, 0, 0.6, 1]) if cells is None else rng.choice([0.5, 1, 1])
    radius = scale * (rng.uniform(0.27, 0.48) if numbered or scene.chance(0.65) else rng.uniform(0.16, 0.32))
    tones = rng.choice(
        [["white"], ["white"], ["white", "black"], ["white", "black"], ["black"], ["grey"], ["grey", "white"]]
    )
    fills: list[int | None] = [some_fill(scene, tone) for tone in (tones if cells is None else ["white"] * 4 + tones)]
    width, ink = rng.uniform(0.012, rng.choice([0.04, 0.06, 0.1])), rng.choice([0, 0, 0, rng.randint(0, 160)])
    rimmed, clear, dashes = scene.chance(0.5), scene.chance(0.3), rng.randint(10, 20) * scene.chance(0.07)
    for cell in scene.free(rng.uniform(0.15, 0.8), scene.chance(0.1)) if cells is None else cells:
        fill = rng.choice(fills)
        if scene.tones[cell] < 125:
            fill = 255
        elif fill == 255 and clear and scene.tones[cell] == scene.paper:
            fill = None
        elif fill != 255 and abs((fill or 0) - scene.tones[cell]) < 25:
            continue
        white = fill in (None, 255)
        scene.disc(
            cell,
            radius - width / 2,
            fill,
            width * (not dashes if white else rimmed),
            ink if white else min(ink, fill or 0),
        )
        rim = ring(cell, radius, 2 * dashes * white)
        for start, end in zip(rim[::2], rim[1::2], strict=True):
            scene.line([start, start + 0.8 * (end - start)], min(width, 0.03), ink)
        name_shape(scene, cell, "circle", fill)
        if scene.chance(numbered):
            inscribe(scene, cell, radius - width / 2, fill, white)
        else:
            scene.mark(cell, 2 * radius, WHITE_DOT if white else BLACK_DOT if (fill or 0) < 100 else None)


def boxes(scene: Scene) -> None:
    rng = scene.rng
    corners, radius = rng.choice([(4, rng.uniform(0.36, 0.6))] * 4 + [(8, 0.52), (8, 0.45)])
    fills = [
        some_fill(scene, tone) for tone in rng.choice([["white"], ["white"], ["grey"], ["grey"], ["black", "white"]])
    ]
    width, numbered, rimmed = rng.uniform(0.008, 0.06), rng.choice([0, 0.4, 1]), scene.chance(0.3)
    tapered = corners == 4 and numbered and scene.chance(0.3)
    discs = fills[0] not in (0, 255) and scene.chance(0.5)  # Odd and even.
    for cell in scene.free(rng.uniform(0.15, 0.6)):
        fill, form = rng.choice(fills), "circle" if discs and scene.chance(0.5) else "square"
        if fill != 255 and abs(fill - scene.tones[cell]) < 25:
            continue
        outline = ring(cell, radius, corners, 0.5) if form == "square" else ring(cell, min(0.45, 0.75 * radius), 24)
        if tapered and form == "square":  # A weight on a balance.
            outline = [point - 0.4 * (point - cell).real * (point.imag < cell.imag) for point in outline]
        scene.polygon(outline, fill, width * (fill == 255 or rimmed))
        name_shape(scene, cell, form, fill)
        if scene.chance(numbered):
            inscribe(scene, cell, radius * (0.85 if corners == 8 else 0.66), fill, False)
        elif fill < 100:
            scene.mark(cell, 1.4 * radius, BLACK_SQUARE if corners == 4 and not tapered else OTHER)


def diamond(scene: Scene, place: complex, radius: float, fill: int, width: float) -> None:
    scene.polygon(ring(place, radius, 4), fill, width * (fill > 100))
    scene.mark(place, 2 * radius, WHITE_DIAMOND if fill == 255 else BLACK_DIAMOND if fill < 100 else None)


def diamonds(scene: Scene) -> None:
    rng = scene.rng
    numbered = rng.choice([0, 0, 0.5, 1])
    radius, width = rng.uniform(0.4 if numbered else 0.18, 0.5), rng.uniform(0.01, 0.05)
    fills = [some_fill(scene, tone) for tone in rng.choice([["white"], ["black"], ["grey"], ["black", "white"]])]
    for cell in scene.free(rng.uniform(0.15, 0.6)):
        fill = rng.choice(fills)
        diamond(scene, cell, radius, fill, width)
        name_shape(scene, cell, "diamond", fill)
        if scene.chance(numbered):
            scene.sheet.marks.pop()  # The glyph is the number.
            inscribe(scene, cell, 0.62 * radius, fill, False)


def mirrors(scene: Scene) -> None:
    """Slanting bars that stop short of their cell's corners. One from corner to corner is a line."""
    rng = scene.rng
    reach, width, ink = rng.uniform(0.22, 0.4), rng.uniform(0.03, 0.13), rng.choice([0, 0, rng.randint(0, 120)])
    hollow = width > 0.08 and scene.chance(0.35)
    for cell in scene.free(rng.uniform(0.15, 0.5)):
        step = rng.choice(DIAGONALS)
        size = complex(reach, 0.35 * width)
        corners = [cell + step * corner for corner in (size, size.conjugate(), -size, -size.conjugate())]
        scene.polygon(corners, 255 if hollow else ink, 0.02 * hollow)
        scene.say("shape", cell, MIRRORS[step])
        scene.mark(cell, 2 * reach, None)
        scene.taken.add(cell)


def pills(scene: Scene) -> None:
    """Two cells in one ring."""
    wide, rim, ink = scene.rng.uniform(0.6, 0.82), scene.rng.uniform(0.02, 0.05), scene.rng.choice([0, 150])
    for path in scene.walks(SIDES, 0.3, 2, 1):
        scene.line(path, wide + 2 * rim, ink)
        scene.line(path, wide, 255)
        for cell in path:
            name_shape(scene, cell, "circle", None)
            if scene.chance(0.5):
                inscribe(scene, cell, wide / 2, None, True)


def dots(scene: Scene) -> None:
    radius, fill = scene.rng.uniform(0.04, 0.12), scene.rng.choice([0, 0, 0, scene.rng.randint(0, 150)])
    aside = scene.rng.choice(DIAGONALS) * (0.42 - radius) * scene.chance(0.3)  # To leave room for a clue.
    for cell in scene.free(scene.rng.choice([0.2, 0.4, 0.8])):
        place = cell + aside * scene.chance(0.6)
        scene.disc(place, radius, min(fill, scene.tones[cell] - 80))
        scene.say("shape", cell, "dot")
        scene.mark(place, 2 * radius, BLACK_DOT if radius > 0.07 and fill < 100 else None)
        if place != cell:
            scene.text(some_number(scene, 0), cell, min(0.5, scene.type_size), scene.ink_on(scene.tones[cell]))
        scene.taken.add(cell)


def triangles(scene: Scene) -> None:
    rng = scene.rng
    fill, half = rng.choice([0, 0, rng.randint(0, 170)]), rng.choice([0.5, 0.5, 0.5, rng.uniform(0.4, 0.48)])
    for cell in scene.free(rng.uniform(0.3, 0.9)):
        step = rng.choice(DIAGONALS)
        scene.polygon([cell + half * step * turn for turn in (1j, 1, -1j)], min(fill, scene.tones[cell] - 60))
        scene.say("shape", cell, f"triangle {DIRECTION_OF[step]}")
        scene.taken.add(cell)


def blots(scene: Scene) -> None:
    """Drawn last, over whatever is there."""
    rng = scene.rng
    for cell in rng.sample(list(scene.tones), min(len(scene.tones), rng.randint(1, 3))):
        if scene.tones[cell] > 125:
            middle, ink = cell + scene.jitter(0.08), rng.randint(0, 80)
            for _ in range(rng.randint(4, 12)):
                scene.disc(middle + scene.jitter(0.09), rng.uniform(0.06, 0.22), ink)
            scene.say("shape", cell, "blot")
            centre, marks = complex(*scene.at(cell)), scene.sheet.marks
            marks[:] = [mark for mark in marks if abs(complex(mark.x, mark.y) - centre) > 0.55 * scene.side]
            scene.mark(cell, 0.6, OTHER)
