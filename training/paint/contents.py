"""What is set in type in a cell. Each function draws one kind of clue or answer."""

from collections.abc import Callable

from puzzlelens.vision.alphabet import DIGITS, LETTERS, SMALL_LETTERS
from training.paint.scene import SIDES, STEPS, Scene

STACKS: dict[int, list[list[complex]]] = {
    2: [[-1 - 1j, 1 + 1j], [-1 - 1j, 1 + 1j], [-1, 1], [-1 + 1j, 1 - 1j]],
    3: [[-1 - 1j, 1 - 1j, 1j], [-1j, -1 + 1j, 1 + 1j], [-1.3 - 0.7j, 1j, 1.3 - 0.7j]],
    4: [[-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j], [-1.2j, -1.4, 1.4, 1.2j]],
}


def some_number(scene: Scene, two_digits: float = 0.4) -> str:
    return scene.rng.choice("111223" + DIGITS[1:]) * scene.chance(two_digits) + scene.rng.choice(DIGITS)


def digit(scene: Scene, cell: complex, ink: int) -> None:
    scene.text(scene.rng.choice(DIGITS), cell + scene.jitter(0.035), scene.type_size, ink)


def number(scene: Scene, cell: complex, ink: int) -> None:
    rng = scene.rng
    start = rng.choice(["", "1", "1", "1", *rng.choices(DIGITS, k=2), rng.choice("−-?"), "1" + rng.choice(DIGITS)])
    scene.text(start + rng.choice(DIGITS * 2 + "11?"), cell + scene.jitter(0.02), scene.type_size, ink, 0.97)


def letter(scene: Scene, cell: complex, ink: int) -> None:
    text = scene.rng.choice(LETTERS * 3 + "ABCDEFXO" + "abcdefgc" + SMALL_LETTERS + "+−-?×" * 2 + "<>")
    scene.text(text, cell + scene.jitter(0.035), scene.type_size, ink)


def sign(scene: Scene, cell: complex, ink: int) -> None:
    text = scene.rng.choice("==**?||\\\\//#≠~^")
    if text == "*":  # A font sets it small and high.
        scene.text(text, cell + 0.2j, scene.rng.uniform(0.5, 0.9), ink)
    else:
        scene.text(text, cell + scene.jitter(0.035), min(0.6, scene.type_size), ink)


def ruled_sign(scene: Scene, cell: complex, ink: int) -> None:
    """Tatamibari's, drawn with lines."""
    half, width, symbol = scene.rng.uniform(0.17, 0.3), scene.rng.uniform(0.035, 0.1), scene.rng.choice("+-|")
    for step in {"+": (1, 1j), "-": (1,), "|": (1j,)}[symbol]:
        scene.rule(cell - half * step, cell + half * step, width, ink, 0)
    scene.mark(cell, complex(width if symbol == "|" else 2 * half, width if symbol == "-" else 2 * half), symbol)


def table_digit(scene: Scene, cell: complex, ink: int) -> None:
    """As a word processor sets it: at the top left of its cell."""
    height, margin = min(0.55, scene.type_size), scene.rng.uniform(0.08, 0.3) * scene.side / scene.frame.cell_width
    scene.text(scene.rng.choice(DIGITS), cell + complex(margin - 0.5, height / 2 - 0.4), height, ink, left=True)


def stacked(scene: Scene, cell: complex, ink: int) -> None:
    rng, count = scene.rng, scene.rng.choice([2, 2, 3, 4])
    height = rng.uniform(0.2, 0.42 if count == 2 else 0.33)
    across, down = rng.uniform(0.13, 0.22), max(0.56 * height, rng.uniform(0.13, 0.22))
    for place in rng.choice(STACKS[count]):
        scene.text(
            rng.choice("111122334567?"), cell + complex(place.real * across, place.imag * down), height, ink, 0.3
        )


def listed(scene: Scene, cell: complex, ink: int) -> None:
    text = scene.rng.choice([",", ",", ", ", " "]).join(some_number(scene, 0.15) for _ in range(2))
    scene.text(text, cell, min(0.45, scene.type_size), ink)


def corner_clue(scene: Scene, cell: complex, ink: int) -> None:
    rng, height = scene.rng, scene.rng.uniform(0.14, 0.33)
    text = "".join(rng.choices(DIGITS + "11", k=rng.choice([1, 1, 2, 2, 3, 4]))) + rng.choice(
        [*"+++−-–××x÷÷÷/:*", *[""] * 5]
    )
    start = complex(rng.uniform(-0.48, -0.38), rng.uniform(-0.46, -0.36) + height / 2)
    scene.text(text if scene.chance(0.9) else rng.choice(LETTERS), cell + start, height, ink, 0.88, left=True)
    if scene.chance(0.2):
        scene.text(rng.choice(DIGITS), cell + 0.15j, rng.uniform(0.33, 0.45), ink)


def candidates(scene: Scene, cell: complex, ink: int) -> None:
    """As an app lists them."""
    height, tone = scene.rng.uniform(0.16, 0.23), scene.rng.choice([ink, 110])
    for i in scene.rng.sample(range(9), scene.rng.randint(1, 5)):
        scene.text(str(i + 1), cell + 0.3 * complex(i % 3 - 1, i // 3 - 1), height, tone)
    scene.say("writing", cell, "candidates")


def pointing_clue(scene: Scene, cell: complex, ink: int) -> None:
    rng, step = scene.rng, scene.rng.choice(SIDES)
    side, apart, length = rng.choice([-1, 1]), rng.uniform(0.17, 0.3), rng.uniform(0.35, 0.8)
    if step.real and scene.chance(0.65):
        arrow_at, text_at = 1j * side * (apart + 0.06), -0.12j * side
    else:
        arrow_at, text_at = complex(side * apart), complex(-side * 0.17)
        length = length if step.imag else rng.uniform(0.28, 0.42)
    scene.arrow(cell + arrow_at, length, step, ink, 0.3, rng.choices(["solid", "open", "triangle"], [5, 3, 2])[0])
    text = "1" * scene.chance(0.05) + rng.choice("000111222333456789?")
    scene.text(text, cell + text_at, rng.uniform(0.3, 0.52), ink, 0.45)


def arrow(scene: Scene, cell: complex, ink: int) -> None:
    rng, step = scene.rng, scene.rng.choice(SIDES + list(STEPS.values()))
    kind = rng.choices(["solid", "open", "block", "triangle"], [4, 3, 3, 2 * (step in SIDES)])[0]
    scene.arrow(cell, rng.uniform(0.5, 0.98), step, ink, 0.8, kind)
    if kind == "triangle":
        scene.truth["shape", cell] = {}
    else:
        scene.flag("arrowheads", cell, step)
        scene.flag("arms", cell, step)
        scene.flag("arms", cell, -step)


Content = Callable[[Scene, complex, int], None]
FREQUENCY: dict[Content, float] = {
    digit: 7,
    number: 3,
    letter: 5,
    sign: 1.5,
    ruled_sign: 0.8,
    table_digit: 0.4,
    stacked: 1.8,
    listed: 0.4,
    corner_clue: 3,
    candidates: 0.3,
    pointing_clue: 2,
    arrow: 2,
}
