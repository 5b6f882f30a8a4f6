"""What stands round a grid: clues, markers, headings and prose."""

from string import ascii_lowercase

from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, WHITE_DOT
from training.paint import contents
from training.paint.fonts import print_font
from training.paint.scene import SIDES, Frame, Scene
from training.paint.sheet import Mark, Sheet

PROSE_ALPHABETS = [*[ascii_lowercase + "aeeinost(){},"] * 2, LETTERS + "AEIIIL", LETTERS, DIGITS + "-{}()~,,<>=*#|≠"]


def outside_clues(scene: Scene) -> None:
    rng, rows, cols = scene.rng, scene.frame.rows, scene.frame.cols
    for out in (step for step in SIDES if scene.chance(0.65)):
        kind = rng.choice(["digit", "digit", "number", "letter", "lists", "lists", "arrow", "marker", "slanted"])
        apart, share, near = (
            rng.uniform(1.25 * scene.type_size, 1.1),
            rng.choice([0.4, 0.8, 1]),
            rng.uniform(-0.12, 0.12),
        )
        for i in range(rows if out.real else cols):
            across = complex(cols + 0.5 if out == 1 else -0.5, rows + 0.5 if out == 1j else -0.5)
            cell = complex(across.real, i + 0.5) if out.real else complex(i + 0.5, across.imag)
            if not scene.shows(cell) or not scene.chance(share):
                continue
            if kind == "lists":
                _list(scene, cell + near * out, out, apart)
            elif kind == "slanted":  # Little Killer's.
                step = -out * rng.choice([1 + 1j, 1 - 1j])
                scene.arrow(
                    cell + 0.3 * step, rng.uniform(0.3, 0.5), step, 0, 0.3, rng.choice(["solid", "open", "triangle"])
                )
                scene.text(contents.some_number(scene, 0.7), cell - 0.14 * step, min(0.42, scene.type_size), 0, 0.62)
            elif kind == "marker":
                _marker(scene, cell + (near + 0.12) * out, out)
            elif kind == "arrow":
                contents.arrow(scene, cell, rng.choice([0, 0, 100]))
                if scene.chance(0.3):
                    contents.letter(scene, cell + out, 0)
            else:
                draw = {"digit": contents.digit, "number": contents.number, "letter": contents.letter}[kind]
                draw(scene, cell + near * out, scene.ink_on(scene.paper))


def _marker(scene: Scene, place: complex, out: complex) -> None:
    """An arrow at a row or column, with a label in a circle behind it."""
    rng = scene.rng
    length, radius, fill = rng.uniform(0.45, 0.9), rng.uniform(0.27, 0.45), rng.choice([0, 0, 255])
    scene.arrow(place, length, -out, 0, 0.7, rng.choice(["solid", "block", "block", "triangle"]))
    label = place + (length / 2 + radius * rng.uniform(0.8, 1.2)) * out
    scene.disc(label, radius, fill, 0.03)
    scene.text(
        rng.choice(["A", "B", "C", "D", rng.choice(DIGITS) + rng.choice("aabb")]),
        label,
        radius,
        255 - fill,
        1.6 * radius,
    )


def _list(scene: Scene, cell: complex, out: complex, apart: float) -> None:
    numbers = [contents.some_number(scene, 0.2) for _ in range(scene.rng.randint(1, 3))]
    if scene.chance(0.12):
        numbers[scene.rng.randrange(len(numbers))] = scene.rng.choice("?*")
    if out == 1 and scene.chance(0.5):
        scene.text(scene.rng.choice([",", ", ", " "]).join(numbers), cell - 0.3, scene.type_size, 0, 3, left=True)
        return
    for i, number in enumerate(numbers):
        scene.text(number, cell + i * apart * out, scene.type_size, 0, 0.9 * apart if out.real else 0.95)


def surroundings(sheet: Sheet, frame: Frame) -> None:
    """A newspaper's page round a grid: prose on any side, a heading on a band, and rules between the columns."""
    rng, size, pitch = sheet.rng, len(sheet.pixels), frame.cell_height
    height, clear = max(8, pitch * rng.uniform(0.16, 0.45)), pitch * rng.uniform(0.12, 0.9)
    left, right = frame.left - clear, frame.left + frame.cols * frame.cell_width + clear
    top, bottom = frame.top - clear, frame.top + frame.rows * pitch + clear
    if sheet.chance(0.4):
        band, tone = pitch * rng.uniform(0.5, 1.1), rng.choice([0, rng.randint(30, 130), rng.randint(170, 230)])
        sheet.box(left, top - band, right, top, tone)
        prose(sheet, top - band, top + 0.05 * band, max(0, left) + 8, min(size, right), band / 2, 255 * (tone < 150))
        top -= band
    if sheet.chance(0.3):
        sheet.stroke([(left, top), (right, top), (right, bottom), (left, bottom)], rng.uniform(1, 4), 0, closed=True)
    above, below = max(0, top), min(size, bottom)
    areas = ((0, top, 0, size), (bottom, size, 0, size), (above, below, 0, left), (above, below, right + 4, size))
    for first_line, last_line, start, end in areas:
        if sheet.chance(0.55):
            prose(sheet, first_line, last_line, start, end, height)


def prose(sheet: Sheet, top: float, bottom: float, left: float, right: float, height: float, ink: int = 0) -> None:
    """Lines of nonsense words, or of spaced capitals, digits and dots."""
    rng, font = sheet.rng, print_font(sheet.rng)
    alphabet = rng.choice(PROSE_ALPHABETS)
    spaced, leading = sheet.chance(0.3), rng.uniform(1.5, 2.4)
    y = top + height
    while y < bottom - height:
        x = left
        while x < right - height:
            word = "".join(rng.choices(alphabet, k=1 if spaced else rng.randint(1, 8)))[: int((right - x) / height)]
            if spaced and not ink and sheet.chance(0.4):
                radius, black = height * rng.uniform(0.3, 0.55), sheet.chance(0.5)
                sheet.disc(x + height / 2, y, radius, 0, None if black else height / 11)
                sheet.marks.append(Mark(x + height / 2, y, 2 * radius, 2 * radius, BLACK_DOT if black else WHITE_DOT))
            else:
                sheet.text(word, font, (x, y), height, ink, right - x, left=True)
            x = max(sheet.marks[-1].x, x) + height * rng.uniform(0.7, 1.2)
        y += leading * height
