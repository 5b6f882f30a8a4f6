"""Random grids in the ways that publishers draw them, and the prose around them."""

from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase

from puzzlelens.vision.nets import DIGITS, LETTERS
from training import contents
from training.contents import Spot
from training.fonts import print_font
from training.sheet import Mark, Point, Sheet

Cell = tuple[int, int]
RULINGS = {"solid": 8, "dashed": 4, "dots": 3.5, "dots and dashes": 1.2, "dominoes": 1.6, "tiles": 0.8}


@dataclass(frozen=True)
class Frame:
    """Where a grid stands on the sheet."""

    left: float
    top: float
    rows: int
    cols: int
    cell_width: float
    cell_height: float

    def at(self, row: float, col: float) -> Point:
        return self.left + col * self.cell_width, self.top + row * self.cell_height

    @property
    def side(self) -> float:
        return min(self.cell_width, self.cell_height)


def random_ruling(sheet: Sheet) -> str:
    return sheet.rng.choices(list(RULINGS), list(RULINGS.values()))[0]


def draw_grid(sheet: Sheet, frame: Frame, ruling: str, busy: bool = False, outside_clues: bool = True) -> None:
    """Draws the part of a grid that falls on the sheet. A busy grid has more clues, of more kinds."""
    reach = len(sheet.pixels) + frame.side
    cells = [
        (row, col)
        for row, col in product(range(frame.rows), range(frame.cols))
        if all(-frame.side < along < reach for along in frame.at(row + 0.5, col + 0.5))
    ]
    if ruling == "solid" and min(frame.rows, frame.cols) > 3 and sheet.chance(0.12):
        cells = [cell for cell in cells if cell not in product((0, frame.rows - 1), (0, frame.cols - 1))]
    corners = sorted({(row + down, col + across) for row, col in cells for down in (0, 1) for across in (0, 1)})
    sheet.vertices += [frame.at(*corner) for corner in corners]
    sheet.centres += [frame.at(row + 0.5, col + 0.5) for row, col in cells]

    regions = _regions(sheet, frame, cells, ruling)
    fills = _fill(sheet, frame, cells, regions, ruling)
    if ruling == "tiles":
        _draw_tiles(sheet, frame, regions, fills)
    else:
        _draw_lines(sheet, frame, regions, ruling)
    if ruling.startswith("dots"):
        radius = max(1.3, frame.side * sheet.rng.uniform(0.025, sheet.rng.choice([0.07, 0.15])))
        for x, y in (frame.at(*corner) for corner in corners):
            sheet.disc(x, y, radius, 0)
            sheet.marks.append(Mark(x, y, 2 * radius, 2 * radius, None))
    _draw_contents(sheet, frame, fills, busy, outside_clues and sheet.chance(0.7 if ruling == "dominoes" else 0.2))
    if ruling in ("solid", "dashed") and sheet.chance(0.2 if busy else 0.12):
        _draw_edge_dots(sheet, frame, fills)


def _regions(sheet: Sheet, frame: Frame, cells: list[Cell], ruling: str) -> dict[Cell, object]:
    rng = sheet.rng
    if ruling == "dominoes" or (ruling == "tiles" and sheet.chance(0.5)):
        plates: dict[Cell, object] = {}
        for row, col in cells:
            if (row, col) not in plates:
                free = [cell for cell in ((row, col + 1), (row + 1, col)) if cell in cells and cell not in plates]
                plates |= dict.fromkeys([(row, col), *rng.sample(free, min(1, len(free)))], (row, col))
        return plates
    if ruling == "tiles":
        return {cell: cell for cell in cells}
    kind = rng.choice(["one", "one", "one", "boxes", "patches", "patches"])
    if kind == "boxes" and not ruling.startswith("dots"):
        return {(row, col): (row // 3, col // 3) for row, col in cells}
    if kind == "one" or (ruling.startswith("dots") and sheet.chance(0.6)):
        return dict.fromkeys(cells, 0)
    patches: dict[Cell, object] = {}
    joining = rng.uniform(0.5, 0.9)
    for row, col in cells:
        neighbour = rng.choice([(row - 1, col), (row, col - 1)])
        patches[row, col] = patches.get(neighbour, (row, col)) if sheet.chance(joining) else (row, col)
    return patches


def _fill(sheet: Sheet, frame: Frame, cells: list[Cell], regions: dict[Cell, object], ruling: str) -> dict[Cell, int]:
    rng = sheet.rng
    ground = rng.choice([255] * 7 + [rng.randint(190, 245)])
    share = rng.uniform(0.1, 0.6) * sheet.chance(0.1 if ruling.startswith("dots") else 0.42)
    tones = rng.choice([[rng.randint(0, 60)], [rng.randint(140, 230)], [0, rng.randint(110, 220)]])
    groups: dict[object, object] = dict(regions.items()) if sheet.chance(0.3) else {cell: cell for cell in cells}
    tone_of = {group: rng.choice(tones) if sheet.chance(share) else ground for group in groups.values()}
    fills = {cell: tone_of[groups[cell]] for cell in cells}
    squares, halftone = sheet.chance(0.15), sheet.chance(0.12) and frame.side > 50
    for (row, col), tone in fills.items():
        sheet.box(*frame.at(row, col), *frame.at(row + 1, col + 1), tone)
        if 130 < tone < ground and squares:
            sheet.box(*frame.at(row + 0.1, col + 0.1), *frame.at(row + 0.22, col + 0.22), 70)
        if 130 < tone < ground and halftone:
            left, top, right, bottom = (max(0, round(v)) for v in (*frame.at(row, col), *frame.at(row + 1, col + 1)))
            for shift in (0, 1):
                sheet.pixels[top + shift : bottom : 5, left:right:5] = 40
    return fills


def _sides(row: int, col: int) -> list[tuple[Cell, Cell, Cell]]:
    """Each neighbour, and the two corners of the side that it shares."""
    return [
        ((row - 1, col), (row, col), (row, col + 1)),
        ((row, col - 1), (row, col), (row + 1, col)),
        ((row + 1, col), (row + 1, col), (row + 1, col + 1)),
        ((row, col + 1), (row, col + 1), (row + 1, col + 1)),
    ]


def _draw_lines(sheet: Sheet, frame: Frame, regions: dict[Cell, object], ruling: str) -> None:
    rng = sheet.rng
    thin = max(1, frame.side * rng.uniform(0.008, 0.045))
    thick = thin + frame.side * rng.uniform(0.01, 0.09) * sheet.chance(0.6 if ruling == "dominoes" else 0.95)
    thin_ink = rng.choice([0, 0, rng.randint(0, 150), rng.randint(100, 215)])
    dash = (max(3, frame.side / rng.uniform(3, 12)), rng.uniform(0.3, 0.7)) if "dash" in ruling else None
    framed = ruling == "dominoes" or (not ruling.startswith("dots") and sheet.chance(0.75))
    borders = []
    for cell, region in regions.items():
        for neighbour, start, end in _sides(*cell):
            if neighbour in regions and neighbour < cell:
                continue
            if regions.get(neighbour) != region and (framed or neighbour in regions):
                borders.append((frame.at(*start), frame.at(*end)))
            elif ruling not in ("dots", "dominoes"):
                sheet.rule(frame.at(*start), frame.at(*end), thin, thin_ink, dash)
    for first, last in borders:
        sheet.rule(first, last, thick, 0)
    if sheet.chance(0.25 if ruling == "dots" else 0.06):
        out = rng.uniform(0.25, 0.8)
        sheet.frame(frame.at(-out, -out), frame.at(frame.rows + out, frame.cols + out), thick, 0)


def _draw_tiles(sheet: Sheet, frame: Frame, regions: dict[Cell, object], fills: dict[Cell, int]) -> None:
    gap = frame.side * sheet.rng.uniform(0.04, 0.16)
    grout, face = sheet.rng.choice([(255, 190), (225, 170), (130, 235), (170, 255)])
    for (row, col), tone in fills.items():
        fills[row, col] = tone if tone < 100 else face
        sheet.box(*frame.at(row, col), *frame.at(row + 1, col + 1), fills[row, col])
    for cell, region in regions.items():
        for neighbour, start, end in _sides(*cell):
            if regions.get(neighbour) != region:
                sheet.rule(frame.at(*start), frame.at(*end), gap, grout)


def _draw_contents(sheet: Sheet, frame: Frame, fills: dict[Cell, int], busy: bool, outside_clues: bool) -> None:
    rng = sheet.rng
    kinds = rng.choices(list(contents.FREQUENCY), list(contents.FREQUENCY.values()), k=3 if busy else 1)
    density = rng.uniform(0.5, 1.1) if busy else rng.choice([0, 0.15, 0.3, 0.5, 1])
    font, ink, size = print_font(rng), rng.choice([0, 0, 0, 30, rng.randint(30, 135)]), rng.uniform(0.28, 0.75)
    for (row, col), tone in fills.items():
        kind = rng.choice(kinds)
        if sheet.chance(density) and (tone > 125 or kind is not contents.pencil):
            kind(
                sheet,
                Spot(
                    *frame.at(row + 0.5, col + 0.5), frame.side, font, 255 if tone < 125 else min(ink, tone - 120), size
                ),
            )
    if outside_clues:
        bands = rng.choice([(-1,), (-1, -2)])
        places = [(band, col) for band in bands for col in range(frame.cols)]
        places += [(row, band) for band in bands for row in range(frame.rows)]
        kind = rng.choice([contents.digit] * 3 + [contents.arrow, contents.letter])
        for row, col in places:
            if sheet.chance(0.75):
                kind(sheet, Spot(*frame.at(row + 0.5, col + 0.5), frame.side, font, 0, size))


def _draw_edge_dots(sheet: Sheet, frame: Frame, fills: dict[Cell, int]) -> None:
    rng = sheet.rng
    radius, outline = frame.side * rng.uniform(0.07, 0.17), frame.side * rng.uniform(0.01, 0.04)
    boxed = sheet.chance(0.3)
    for row, col in fills:
        if boxed and col % 2 == 0 and sheet.chance(0.4):
            inset = rng.uniform(0.08, 0.18)
            corner, far = frame.at(row + inset, col + inset), frame.at(row + 1 - inset, col + 2 - inset)
            sheet.frame(corner, far, frame.side * 0.025, 0, (max(3, frame.side / rng.uniform(6, 14)), 0.45))
    for (row, col), (down, across) in product(fills, ((0, 1), (1, 0))):
        if (row + down, col + across) in fills and sheet.chance(0.5):
            x, y = frame.at(row + 0.5 + down / 2, col + 0.5 + across / 2)
            contents.dot(sheet, x, y, radius, sheet.chance(0.45), outline)


def draw_prose(sheet: Sheet, top: float, bottom: float, left: float, right: float, height: float) -> None:
    """Lines of nonsense words, or of spaced capitals, digits and dots."""
    rng, font = sheet.rng, print_font(sheet.rng)
    alphabet = rng.choice([ascii_lowercase + "aeeinost(){},", LETTERS + "AEIIIL", LETTERS, DIGITS + "-{}()~"])
    spaced, leading = sheet.chance(0.3), rng.uniform(1.5, 2.4)
    y = top + height
    while y < bottom - height:
        x = left
        while x < right - height:
            word = "".join(rng.choices(alphabet, k=1 if spaced else rng.randint(1, 8)))[: int((right - x) / height)]
            if spaced and sheet.chance(0.4):
                contents.dot(sheet, x + height / 2, y, height * rng.uniform(0.3, 0.55), sheet.chance(0.5), height / 11)
            else:
                sheet.text(word, font, (x, y), height, 0, right - x, left=True)
            x = max(sheet.marks[-1].x, x) + height * rng.uniform(0.7, 1.2)
        y += leading * height
