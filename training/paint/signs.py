"""Marks on the edges and corners of cells, and cages inside them."""

from collections.abc import Iterator

from puzzlelens.vision.alphabet import BLACK_DOT, BLACK_SQUARE, CHEQUER, DIGITS, OTHER, STAR, WHITE_DOT
from training.paint.contents import some_number
from training.paint.rulings import divided, random_dash
from training.paint.scene import DIAGONALS, SIDES, Scene, spiked
from training.paint.shapes import diamond

EDGE_SIGNS = {"X": "X", "×": "X", "V": "V", "=": "equals"}


def _edges(scene: Scene, share: float) -> Iterator[tuple[complex, complex]]:
    """The middles of some inner edges, each with the step across it."""
    for cell, tone in scene.tones.items():
        for step in (1 + 0j, 1j):
            place = cell + step / 2
            if min(tone, scene.tones.get(cell + step, 0)) > 125 and place not in scene.taken and scene.chance(share):
                scene.taken.add(place)
                yield place, step


def _corners(scene: Scene, share: float, inner: bool) -> list[complex]:
    corners = {cell + step / 2 for cell in scene.tones for step in DIAGONALS} - scene.taken
    found = [
        c for c in corners if scene.chance(share) and (not inner or all(c + s / 2 in scene.tones for s in DIAGONALS))
    ]
    scene.taken.update(found)
    return found


def dots(scene: Scene) -> None:
    """Kropki's, or the centres of galaxies."""
    rng, galaxies = scene.rng, scene.chance(0.4)
    radius, width = rng.uniform(0.06, 0.3 if galaxies else 0.17), rng.uniform(0.01, 0.06)
    white, rim = rng.choice([255] * 4 + [rng.randint(160, 230)]), rng.choice([0, 0, 0, 110])
    fills = rng.choice([[white], [white], [0]] if galaxies else [[white], [white, 0], [white, rng.randint(0, 70)]])
    places = [("edge_mark", place) for place, _ in _edges(scene, 0.09 if galaxies else rng.uniform(0.15, 0.6))]
    if galaxies:
        places += [("corner_mark", c) for c in _corners(scene, 0.12, True)] + [("shape", c) for c in scene.free(0.12)]
    drawn: list[complex] = []
    doubled = not galaxies and scene.chance(0.06)
    for question, place in places:
        if galaxies and any(abs(place - other) < 0.8 for other in drawn):
            continue
        fill = rng.choice(fills)
        if doubled:  # The side that a dot stands on is a double line.
            along = 0.5j if place.real % 1 == 0 else 0.5
            scene.rule(place - along, place + along, 0.13, 0, 0)
            scene.rule(place - along, place + along, 0.07, 255, 0)
            scene.truth["line", place] = {}
        scene.disc(place, radius, fill, min(width, 0.4 * radius), min(rim, fill))
        name = f"{'white' if fill > 125 else 'black'} {'dot' if question == 'edge_mark' else 'circle'}"
        if question == "shape" and fill != 255:
            name = "grey circle" if fill > 125 else "dot" if radius < 0.135 else name
        scene.say(question, place, name)
        scene.mark(place, 2 * radius, WHITE_DOT if fill > 125 else BLACK_DOT)
        drawn.append(place)
    scene.taken.update(scene.tones if galaxies else ())
    scene.type_size = min(scene.type_size, 0.95 - 2 * radius)


def bars(scene: Scene) -> None:
    rng = scene.rng
    long, wide, fill = (
        rng.uniform(0.18, 0.42),
        rng.uniform(0.045, 0.11),
        rng.choice([255, 255, rng.randint(110, 210), 0]),
    )
    rim = rng.uniform(0.012, 0.035) * (fill == 255 or scene.chance(0.5))
    for place, step in _edges(scene, rng.uniform(0.15, 0.45)):
        size = complex(wide + 0.02 * (fill == 0), long if fill else min(long, 0.3))
        scene.polygon([place + step * p for p in (size, size.conjugate(), -size, -size.conjugate())], fill, rim)
        scene.say("edge_mark", place, "bar")


def inequalities(scene: Scene) -> None:
    rng = scene.rng
    deep, wide, width = rng.uniform(0.05, 0.17), rng.uniform(0.06, 0.2), rng.uniform(0.018, 0.07)
    cleared, solid, shift = scene.chance(0.35), scene.chance(0.08), rng.choice([0, 0, 0, 0, deep])
    for place, step in _edges(scene, rng.choice([0.2, 0.35, 0.6, 0.9])):
        way = rng.choice([1, -1])
        if cleared:
            scene.disc(place, wide, scene.tones[place - step / 2])
        points = [place + way * step * (p + shift) for p in (complex(-deep, wide), deep, complex(-deep, -wide))]
        scene.line(points, width, scene.ink)
        if solid:
            scene.polygon(points, scene.ink)
        scene.say("edge_mark", place, "first greater" if way == 1 else "second greater")
        size, signs = (complex(wide, deep), "^∨") if step.imag else (complex(deep, wide), "<>")
        scene.mark(place + way * step * shift, 2 * size, None if solid else signs[way == 1])
    scene.type_size = min(scene.type_size, 0.55)


def letters(scene: Scene) -> None:
    """Type on edges: X and V, Tango's = and ×, numbers, and signs that we have no name for."""
    rng, kind = scene.rng, scene.rng.choices(["XV", "=×", "number", "+−÷?"], [4, 3, 2.5, 0.8])[0]
    height, backing = rng.uniform(0.17, 0.4), rng.choice(["", "", "clear", "clear", "clear", "ring"])
    small, are_ratios = height > 0.27 and scene.chance(0.3), scene.chance(0.4)
    for place, step in _edges(scene, rng.uniform(0.12, 0.4)):
        number = rng.choice("//:").join(rng.choices(DIGITS[1:], k=2)) if are_ratios else some_number(scene)
        text = number if kind == "number" else rng.choice(kind)
        if backing:
            scene.disc(place, 0.68 * height, scene.tones[place - step / 2], 0.015 * (backing == "ring"))
        scene.text(text.lower() if small else text, place, height, scene.ink_on(scene.paper), 0.6)
        scene.say("edge_mark", place, "number" if kind == "number" else EDGE_SIGNS.get(text, "other"))
    scene.type_size = min(scene.type_size, 0.88 - height)


def edge_diamonds(scene: Scene) -> None:
    radius, fills = scene.rng.uniform(0.08, 0.22), scene.rng.choice([[255], [0], [0, 255], [160]])
    for place, _ in _edges(scene, scene.rng.uniform(0.12, 0.4)):
        diamond(scene, place, radius, scene.rng.choice(fills), 0.02)
        scene.say("edge_mark", place, "diamond")
    scene.type_size = min(scene.type_size, 0.9 - 2 * radius)


def corner_clues(scene: Scene) -> None:
    """Type on corners: Slant's and Creek's, a Sudoku's quadruples, Mathrax's sums, and digits with no ring."""
    rng, kind = scene.rng, scene.rng.choice(["slant", "slant", "quadruple", "quadruple", "sum", "bare"])
    radius, width, fill = rng.uniform(0.22, 0.38), rng.uniform(0.012, 0.04), rng.choice([255] * 6 + [0])
    digits = rng.choice([1, 1, 2, 4])
    for corner in _corners(scene, 0.5 if kind == "slant" else 0.17, kind != "slant"):
        name, ink = "white circle" if fill else "black circle", 255 - fill
        if kind == "bare":
            half = complex(0.04 + 0.075 * digits, 0.14)
            scene.box(corner - half, corner + half, scene.paper)
            scene.text("".join(rng.choices(DIGITS[1:], k=digits)), corner, 0.22, 0, 0.75)
        else:
            scene.disc(corner, radius, fill, width)
        if kind == "slant":
            scene.text(rng.choice("01122334"), corner, 1.1 * radius, ink)
        if kind == "sum":
            text = some_number(scene, 0.3) + rng.choice("+−×÷/") if scene.chance(0.8) else rng.choice("OEoe")
            scene.text(text, corner, 0.8 * radius, ink, 1.7 * radius)
        for line in rng.choice([[-0.36j, 0.36j], [-0.36j, 0.36j], [0j]]) if kind == "quadruple" else ():
            text = rng.choice(["", " "]).join(rng.choices(DIGITS[1:], k=rng.choice([1, 2, 2])))
            scene.text(text, corner + line * radius, 0.56 * radius, ink, 1.4 * radius)
        scene.say("corner_mark", corner, "number" if kind == "bare" else name)
    scene.type_size = min(scene.type_size, 0.45)
    scene.taken.update(scene.tones if kind == "slant" else ())


def corner_shapes(scene: Scene) -> None:
    rng, kind = scene.rng, scene.rng.choice(["chequered", "chequered", "square", "diamond", "dot", "other"])
    half, width, fill = rng.uniform(0.09, 0.25), rng.uniform(0.012, 0.03), rng.choice([0, 0, 150, 255])
    dark, light, step = rng.choice([0, rng.randint(0, 150)]), rng.choice([255, 255, 215]), rng.choice(DIAGONALS)
    is_star = scene.chance(0.5)
    for corner in _corners(scene, rng.uniform(0.12, 0.35), True):
        square = [corner + half * diagonal for diagonal in DIAGONALS]
        if kind == "chequered":
            scene.polygon(square, light)
            for way in (step, -step):
                scene.polygon([corner + half * (way + diagonal) / 2 for diagonal in DIAGONALS], dark)
            scene.polygon(square, None, width, dark)
            scene.mark(corner, 2 * half, CHEQUER)
        elif kind == "square":
            scene.polygon(square, fill, width)
            scene.mark(corner, 2 * half, None if fill else BLACK_SQUARE)
        elif kind == "diamond":
            diamond(scene, corner, 1.3 * half, fill, width)
        elif kind == "dot":
            scene.disc(corner, half, 0)
            scene.mark(corner, 2 * half, BLACK_DOT)
        else:
            scene.polygon(spiked(corner, 1.5 * half, 5 if is_star else 4, 0.4), fill, width)
            scene.mark(corner, 3 * half, STAR if is_star else OTHER)
        scene.say("corner_mark", corner, "black circle" if kind == "dot" else kind)
    scene.type_size = min(scene.type_size, 0.55)


def cages(scene: Scene) -> None:
    rng, regions = scene.rng, divided(scene, list(scene.tones), scene.rng.choice(["patches", "patches", "plates"]))
    half, width, height = 0.5 - rng.triangular(0.055, 0.2, 0.09), rng.uniform(0.01, 0.035), rng.uniform(0.14, 0.27)
    dash, ink = random_dash(scene) if scene.chance(0.87) else None, rng.choice([0, 0, rng.randint(0, 160)])
    share, summed, cleared = rng.choice([0.12, 0.25, 0.5, 1, 1]), scene.chance(0.8), scene.chance(0.7)
    within = rng.uniform(0.015, 0.09) * scene.chance(0.35)  # Sums inside unbroken dashes, which look like ones.
    kept = {region for region in regions.values() if scene.chance(share)}
    for cell, region in regions.items():
        for step in SIDES if region in kept and scene.tones[cell] > 125 else ():
            if regions.get(cell + step) != region:
                ends = []
                for along in (step * 1j, step * -1j):
                    goes_on, turns_in = (regions.get(cell + along + out) == region for out in (0, step))
                    ends.append(cell + half * step + along * (half if not goes_on else 1 - half if turns_in else 0.5))
                scene.line(ends, width, min(ink, scene.tones[cell] - 90), dash)
                scene.flag("cage_sides", cell, step)
    for cell in (cell for cell in kept if summed and scene.tones[cell] > 125):
        text, start = some_number(scene, 0.65), cell - (half - (within or rng.uniform(-0.03, 0.04))) * (1 + 1j)
        if cleared and not within:
            scene.box(start - 0.01 - 0.01j, start + height * complex(0.78 * len(text), 1.15), scene.tones[cell])
        scene.text(text, start + 0.5j * height, height, scene.ink_on(scene.tones[cell]), 0.5, left=True)
    scene.type_size = min(scene.type_size, 0.85 - 1.6 * height)
