"""The grid itself: its outline, regions, grounds and lines."""

from collections.abc import Iterator

from training.paint.scene import DIAGONALS, SIDES, Dash, Scene, by_tone, ring

RULINGS = {"solid": 12, "dashed": 4.5, "dots": 2, "dots and dashes": 1, "plates": 1, "tiles": 0.9, "boxes": 0.7}
BLACK_TO_GREY = (0.36, 0.52)  # Of the paper's tone.
FADED_LINES = 32  # After so many lines, their tones repeat.
Regions = dict[complex, complex]
"""For each cell, the cell that stands for its region."""


def outline(scene: Scene) -> list[complex]:
    """The cells that fall on the sheet: a rectangle, or one with bites out of it."""
    rng, rows, cols = scene.rng, scene.frame.rows, scene.frame.cols
    cells = [complex(col + 0.5, row + 0.5) for row in range(rows) for col in range(cols)]
    gone: set[complex] = set()
    if scene.ruling in ("solid", "dashed") and min(rows, cols) > 3 and scene.chance(0.17):
        gone = {cells[0], cells[cols - 1], cells[-cols], cells[-1]} if scene.chance(0.45) else set()
        for _ in range(0 if gone else rng.randint(1, 4)):
            start, wide, high = rng.choice(cells), rng.randint(1, 3), rng.randint(1, 3)
            if scene.chance(0.75):
                start = complex(rng.choice([0.5, cols - 0.5, start.real]), rng.choice([0.5, rows - 0.5]))
            if wide * high > 1 or start.imag in (0.5, rows - 0.5):
                gone |= {start + complex(x, y) for x in range(wide) for y in range(high)}
    elif scene.ruling in ("solid", "dashed") and scene.chance(0.025):  # Holes all over.
        patches = divided(scene, cells, "plates")
        holes = {patch for patch in patches.values() if scene.chance(0.25)}
        gone = {cell for cell in cells if patches[cell] in holes}
    return [cell for cell in cells if cell not in gone and scene.shows(cell)]


def divided(scene: Scene, cells: list[complex], kind: str) -> Regions:
    rng, regions = scene.rng, dict[complex, complex]()
    wide, high, joining = rng.choice([2, 3, 3, 3, 4, 5]), rng.choice([2, 3, 3, 3]), rng.uniform(0.5, 0.95)
    among = set(cells)
    for cell in cells:
        if kind == "patches":
            joined = regions.get(cell - rng.choice([1, 1j]), cell)
            regions[cell] = joined if scene.chance(joining) else cell
        elif kind != "plates":
            box = complex(cell.real // wide, cell.imag // high)
            regions[cell] = {"one": 0j, "boxes": box, "cells": cell}[kind]
        elif cell not in regions:
            free = [other for other in (cell + 1, cell + 1j) if other in among and other not in regions]
            regions |= dict.fromkeys([cell, *rng.sample(free, min(1, len(free)))], cell)
    return regions


def edges(regions: Regions) -> Iterator[tuple[complex, complex]]:
    """Every side of a cell once, as the cell and the step across it."""
    for cell in regions:
        for step in SIDES:
            if step in (1, 1j) or cell + step not in regions:
                yield cell, step


def ends(cell: complex, step: complex) -> tuple[complex, complex]:
    return cell + step * (0.5 - 0.5j), cell + step * (0.5 + 0.5j)


def paint_grounds(scene: Scene, regions: Regions, shaded: bool) -> None:
    rng, paper = scene.rng, scene.paper
    black, grey = (
        rng.choice([0, rng.randint(0, 60), rng.randint(30, 125)]),
        round(paper * rng.triangular(0.48, 0.94, 0.85)),
    )
    palette = rng.choice([[black], [black], [grey], [grey], [grey], [min(black, 50), max(grey, 130)]])
    share, colourful = rng.uniform(0.08, 0.7) * shaded, shaded and scene.chance(0.06)
    groups = divided(scene, list(regions), rng.choice(["cells", "patches"]))
    if len(set(regions.values())) > 3 and (colourful or scene.chance(0.25)):
        groups = regions
    tone_of = {group: rng.choice(palette) if scene.chance(share) else paper for group in groups.values()}
    texture = rng.choice(["halftone", "hatched", "keyed", "squared", "squared", *[""] * 17]) if scene.side > 50 else ""
    if colourful:
        tone_of = {group: rng.randint(130, 245) for group in tone_of}
    inset = rng.uniform(0.02, 0.06) * scene.chance(0.08)
    square = (rng.uniform(0.22, 0.38), rng.uniform(0.012, 0.04), rng.uniform(0.3, 0.8))
    for cell, group in groups.items():
        tone = scene.tones[cell] = tone_of[group]
        scene.box(cell - 0.5 - 0.5j, cell + 0.5 + 0.5j, paper)
        scene.box(cell - (0.5 - inset) * (1 + 1j), cell + (0.5 - inset) * (1 + 1j), tone)
        shade = {"white": 1.0} if tone == paper else by_tone(tone / paper, "black", "grey", BLACK_TO_GREY)
        scene.truth["ground", cell] = {} if colourful else shade
        if 130 < tone < paper and texture == "squared":
            _shading_square(scene, cell, *square)
        elif 130 < tone < paper and texture:
            _texture(scene, cell, texture)


def _shading_square(scene: Scene, cell: complex, half: float, width: float, darkness: float) -> None:
    """An outline in every grey cell, for printers that lose the grey."""
    scene.polygon([cell + half * step for step in DIAGONALS], None, width, round(scene.tones[cell] * darkness))
    scene.say("shape", cell, "shading square")
    scene.type_size = min(scene.type_size, 1.6 * half)


def paint_drop_shadow(scene: Scene, cells: list[complex]) -> None:
    """Before the grounds, which cover most of it."""
    rng = scene.rng
    shift = rng.choice([rng.uniform(0.08, 0.35), rng.uniform(0.2, 1)]) * rng.choice([1 + 1j, 1 + 1j, 1 + 1j, -1 + 1j])
    tone = rng.choice([0, rng.randint(60, 200), rng.randint(120, 220)])
    for cell in cells:
        scene.box(cell + shift - 0.51 - 0.51j, cell + shift + 0.51 + 0.51j, tone)


def _texture(scene: Scene, cell: complex, texture: str) -> None:
    left, top, right, bottom = (max(0, round(v)) for v in (*scene.at(cell - 0.5 - 0.5j), *scene.at(cell + 0.5 + 0.5j)))
    if texture == "keyed":
        scene.box(cell - 0.4 - 0.4j, cell - 0.28 - 0.28j, 70)
    for shift in range({"halftone": 2, "hatched": 5}.get(texture, 0)):
        scene.sheet.pixels[top + shift : bottom : 5, left + shift * (texture == "hatched") : right : 5] = 40


def random_dash(scene: Scene) -> Dash:
    return max(3.5 / scene.side, 1 / scene.rng.uniform(2.5, 12)), scene.rng.uniform(0.25, 0.72)


def paint_lines(scene: Scene, regions: Regions) -> None:
    rng, ruling = scene.rng, scene.ruling
    dash = random_dash(scene) if "dash" in ruling else None
    thin = max(1 / scene.side, rng.uniform(0.008, rng.choice([0.025, 0.04, 0.07])))
    thin_ink = round(scene.paper / 255 * rng.choice([0, 0, rng.randint(0, 150), rng.randint(100, 220)]))
    least = thin * (1.6 if thin_ink < 90 and ruling == "solid" else 1) + (1 / scene.side) * (ruling == "solid")
    thick = max(0.02, least) + rng.uniform(0, rng.choice([0.02, 0.05, 0.09]))
    thick_ink = rng.choice([0, 0, 0, rng.randint(0, min(70, thin_ink + 20))])
    framed = ruling == "plates" or (not ruling.startswith("dots") and scene.chance(0.78))
    frame_width, on_black = thick * rng.choice([1, 1, rng.uniform(1, 1.7)]), rng.choice([None, None, 255, 150])
    loose = rng.uniform(0.05, 0.3) * scene.chance(0.08)  # Borders that enclose nothing.
    # A renderer draws hairlines unevenly, and loses some.
    is_uneven = thin < 0.03 and not dash and scene.chance(0.08)
    faded = [min(1, rng.uniform(0, 1.25)) * is_uneven for _ in range(FADED_LINES)]
    borders = []
    for cell, step in edges(regions):
        inner, middle = cell + step in regions, cell + step / 2
        if (regions[cell] != regions[cell + step] or scene.chance(loose)) if inner else framed:
            borders.append((cell, step, thick if inner else frame_width))
        elif ruling not in ("dots", "plates", "bare"):
            hidden = inner and max(scene.tones[cell], scene.tones[cell + step]) < 70
            ink = on_black if hidden and on_black else thin_ink
            fade = faded[round(middle.real if step.real else middle.imag + FADED_LINES / 2) % FADED_LINES]
            ink = round(ink + fade * (scene.tones[cell] - ink))
            if dash:
                scene.line(ends(cell, step), thin, ink, dash)
            else:
                scene.rule(*ends(cell, step), thin, ink)
            scene.truth["line", middle] = {"thin": 1} if fade < 0.7 else {}
    for cell, step, width in borders:
        scene.rule(*ends(cell, step), width, thick_ink)
        scene.say("line", cell + step / 2, "heavy")
    if ruling.startswith("dots"):
        _paint_dots(scene, regions)
    if scene.chance(0.25 if ruling == "dots" else 0.04):
        out = rng.uniform(0.25, 0.8) * (1 + 1j)
        far = complex(scene.frame.cols, scene.frame.rows) + out
        scene.polygon([-out, complex(far.real, -out.imag), far, complex(-out.real, far.imag)], None, thick)


def _paint_dots(scene: Scene, regions: Regions) -> None:
    rng = scene.rng
    radius, ink = max(1.3 / scene.side, rng.uniform(0.025, rng.choice([0.07, 0.07, 0.13]))), rng.choice([0, 0, 0, 120])
    square = scene.chance(0.12)
    for corner in {cell + step / 2 for cell in regions for step in DIAGONALS}:
        scene.polygon(ring(corner, radius, 4 if square else 12, 0.5), ink)
        scene.mark(corner, 2 * radius, None)


def paint_tiles(scene: Scene, regions: Regions) -> None:
    """Cells that stand apart: plain tiles, as apps draw them, or outlined boxes."""
    rng, boxed = scene.rng, scene.ruling == "boxes"
    half = 0.5 - (rng.uniform(0.04, 0.29) if boxed else rng.uniform(0.02, 0.08))
    grout = 255 if boxed else rng.choice([255, 225, 40] if scene.paper < 205 else [130, 170, 40, scene.paper - 35])
    width, ink, plates = rng.uniform(0.012, 0.05), rng.choice([0, 0, 120]), len(set(regions.values())) < len(regions)
    for cell, step in edges(regions):
        if regions.get(cell + step) != regions[cell]:
            scene.rule(*ends(cell, step), 1 - 2 * half, grout)
            scene.say("line", cell + step / 2, "heavy" if plates else "thin")
    for cell in regions if boxed else ():
        scene.polygon([cell + half * step for step in DIAGONALS], None, width, ink)
    scene.type_size = min(scene.type_size, 1.4 * half)
