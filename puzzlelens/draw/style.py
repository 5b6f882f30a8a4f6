"""The choices that a publisher makes. Lengths are fractions of a cell."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlelens.draw.marks import Lettering, Paint, Point


class Fonts(NamedTuple):
    regular: str
    bold: str
    italic: str


@dataclass(frozen=True, kw_only=True)
class Style:
    fonts: Fonts = Fonts("Helvetica", "Helvetica-Bold", "Helvetica-Oblique")  # noqa: RUF009 (immutable)
    bold_clues: bool = False
    text_size: float = 0.62
    ink: str = "#16181d"
    paper: str = "#ffffff"
    grey: str = "#cfd2d6"
    rule_colour: str = "#70757d"
    thin: float = 0.025
    thick: float = 0.085
    dash: tuple[float, ...] = (0.1, 0.1)
    dashed_regions: bool = False
    """Whether the inner lines are dashed, where the solver neither divides the grid nor fills a plain square."""
    solid_divisions: bool = False
    """Whether they are solid where the solver divides the grid."""
    open_frame: bool = False
    """Whether a grid with no regions has a frame no heavier than its inner lines."""
    aspect: float = 1.0
    """A cell's width over its height. Whoever places the drawing stretches it by this much."""

    pen: str = "#1558d6"
    """The solution's colour."""
    shade: float = 0.45
    """The opacity of the solution's shaded cells."""
    pen_width: float = 0.11
    broad_lines: bool = False
    """Whether the solution's lines through cells are broad and pale."""
    tinted_loops: bool = True

    marker: Literal["arrow", "block", "triangle", "disc", "tag"] = "arrow"
    marker_side: Literal["left", "right", "both"] = "left"
    marker_label: str = ""
    """A disc or tag shows this, then a letter for its row."""
    bank_side: Literal["right", "below"] = "right"
    """Where words, shapes and weights stand."""
    extras: bool = False
    """Print what tells the solver nothing: column numbers, the pentominoes, squares in grey cells, shaded cages."""

    other_signs: int = 0
    """Where a layer lists several signs for one thing, how far along the list to go."""
    icons: Literal["solid", "outline"] = "solid"
    circle_radius: float = 0.39
    dot_radius: float = 0.13
    split_cells: Literal["black", "grey"] = "black"
    grey_clues: bool = True
    """Whether a number with an arrow has its grey ground."""
    clue_arrow: Literal["line", "triangle"] = "line"
    arrow_first: bool = False
    """Whether arrows stand left of or under their number, instead of right of or over it."""
    centred_corners: bool = False
    """Whether a region's clue fills its cell, where the solver writes nothing there."""
    partial_numbers: Literal["centre", "left", "right", "scattered"] = "centre"
    """Where a given digit stands in its cell, if the solver adds more digits to it."""
    operators: str = "+−×÷"

    loop_grid: Literal["dots", "dashes", "both"] = "both"
    island_grid: bool = False
    """Whether faint lines join the places of islands."""
    tiles: bool = False
    """Whether cells with only inequalities between them stand apart."""
    plates_only: bool = False
    ring: Literal["ruled", "boxes", "dashed"] = "ruled"
    code_frame: Literal["dotted", "dashed", "rounded"] = "dotted"
    diagonals: Literal["grey", "thin", "dashed"] = "grey"
    outlined_thermometers: bool = False
    path_width: float = 0.2

    counts: Literal["before", "after", "split"] = "before"
    """Where clues stand that may be at either end of their line: above and left, below and right, or some of each."""
    ruled_counts: bool = False
    count: Literal["none", "number", "icons"] = "number"
    digit_range: str = "{%s}"
    """How the numbers to enter are stated; empty to state them only where they are unusual."""
    word_list: Literal["column", "spaced", "commas"] = "column"
    bank_shapes: Literal["grey", "black", "outline", "lettered"] = "grey"

    guess_boxes: Literal["grid", "rows", "tiles", "circles", "none"] = "grid"
    pegs: Literal["right", "left", "block", "boxed"] = "right"
    code_row: Literal["boxes", "blanks", "questions", "scored"] = "boxes"
    load: Literal["diamond", "circle", "square", "pan"] = "diamond"
    fulcrum: Literal["dot", "triangle", "none"] = "dot"
    ticks: Literal["across", "below", "beads"] = "across"
    rod_unit: float = 1.0
    weights: Literal["icons", "list", "range"] = "icons"

    @property
    def thin_line(self) -> Paint:
        return Paint(self.rule_colour, self.thin)

    @property
    def dashed_line(self) -> Paint:
        return Paint(self.rule_colour, self.thin, dash=self.dash)

    @property
    def region_line(self) -> Paint:
        return self.dashed_line if self.dashed_regions else self.thin_line

    @property
    def thick_line(self) -> Paint:
        return Paint(self.ink, self.thick)

    @property
    def solid(self) -> Paint:
        return Paint(fill=self.ink)

    @property
    def hollow(self) -> Paint:
        return Paint(self.ink, max(self.thin, 0.03), self.paper)

    @property
    def pen_line(self) -> Paint:
        return Paint(self.pen, self.pen_width, rounded=True)

    def clue(self, at: Point, text: object, scale: float = 1.0, colour: str | None = None) -> Lettering:
        font = self.fonts.bold if self.bold_clues else self.fonts.regular
        return Lettering(at, str(text), self.text_size * scale, colour or self.ink, font)

    def entry(self, at: Point, text: object, scale: float = 1.0) -> Lettering:
        """Something that the solver writes."""
        return Lettering(at, str(text), self.text_size * scale, self.pen, self.fonts.regular)


DEFAULT = Style()
