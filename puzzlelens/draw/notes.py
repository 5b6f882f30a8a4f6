"""The notes that state a puzzle's parameters. `taken` is the room that the figure takes."""

from collections.abc import Iterator

from puzzlelens.draw.marks import Lettering, Primitive
from puzzlelens.draw.signs import draw_sign
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.layers import Count, Digits, Letters, Regions
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.puzzles.wording import spell_letters, spell_numbers

ICON_SCALE = 0.74
ICON_PITCH = 0.62


def count(scene: Stage, kind: Count, number: int, taken: Box) -> Iterator[Primitive]:
    style, right = scene.style, scene.frame.cols - 0.3
    numbered = style.extras and kind.each_line
    if numbered:
        yield from (style.clue((col + 0.5, taken.top - 0.36), col + 1, 0.6) for col in range(scene.frame.cols))
    y = taken.bottom + 0.46 if numbered else taken.top - 0.46
    if number and style.count != "none":
        as_icons = style.count == "icons" and number * ICON_PITCH <= scene.frame.cols
        for index in range(number if as_icons else 1):
            yield from draw_sign(kind.sign, (right - ICON_PITCH * index, y), style, ICON_SCALE)
        if not as_icons:
            yield note(right - 0.42 - 0.14 * len(str(number)), y, str(number), style)


def digits(scene: Stage, kind: Digits, stated: tuple[int, ...], taken: Box) -> Iterator[Primitive]:
    style = scene.style
    is_plain_latin = not kind.usual and any(not regions.boxes for regions, _ in scene.held(Regions))
    if stated or (style.digit_range and is_plain_latin):
        spelt = spell_numbers(stated or range(1, scene.frame.cols + 1), as_range=True)
        yield note(scene.frame.cols / 2, taken.top - 0.41, (style.digit_range or "{%s}") % spelt, style)


def letters(scene: Stage, kind: Letters, text: str, taken: Box) -> Iterator[Primitive]:
    guessed = {symbol for _, guesses in scene.held(ScoredGuesses) for guess in guesses for symbol in guess.symbols}
    if set(text) - guessed:
        middle = (scene.frame.cols or scene.puzzle.solution_size[1]) / 2
        yield note(middle, taken.top - 0.46, text if kind.is_word else f"({spell_letters(text)})", scene.style)


def note(x: float, y: float, text: str, style: Style) -> Lettering:
    return style.clue((x, y), text, 0.8)
