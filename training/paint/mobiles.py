"""Balance's mobiles: rods with ticks and fulcrums, from which small diamonds and weights hang."""

from puzzlelens.vision.alphabet import BLACK_DOT, WHITE_DOT
from training.paint.contents import some_number
from training.paint.scene import Scene
from training.paint.shapes import diamond


def mobile(scene: Scene) -> None:
    """The scene's cells are the steps between ticks."""
    rng = scene.rng
    rod, thread, radius = rng.uniform(0.04, 0.14), rng.uniform(0.02, 0.05), rng.uniform(0.14, 0.32)
    fill, is_round, drop = rng.choice([255, 255, rng.randint(170, 235)]), scene.chance(0.25), rng.uniform(0.45, 0.9)
    for row in range(0, scene.frame.rows, 3):
        start = complex(rng.randint(0, 2), row + 0.5)
        ticks = [start + i for i in range(rng.randint(4, scene.frame.cols))]
        scene.line([ticks[0], ticks[-1]], rod, 0)
        fulcrum = rng.choice(ticks[1:-1])
        for tick in ticks:
            scene.line([tick - 0.13j, tick + 0.13j], thread, 0)
            if tick != fulcrum and scene.chance(0.5):
                hook = tick + drop * 1j
                scene.line([tick, hook], thread, 0)
                if is_round:
                    scene.disc(hook, radius, 255, thread)
                    scene.mark(hook, 2 * radius, WHITE_DOT)
                else:
                    diamond(scene, hook, radius, 255, thread)
                if scene.chance(0.4):
                    _weight(scene, hook + (radius + 0.4) * 1j, fill, thread)
        scene.line([fulcrum, fulcrum - 0.8j], thread, 0)
        scene.disc(fulcrum, 0.7 * radius + rod / 2, 0)
        scene.mark(fulcrum, 1.4 * radius + rod, BLACK_DOT)


def _weight(scene: Scene, middle: complex, fill: int, outline: float) -> None:
    scene.polygon([middle + corner for corner in (-0.3 - 0.4j, 0.3 - 0.4j, 0.46 + 0.4j, -0.46 + 0.4j)], fill, outline)
    scene.text(some_number(scene, 0.2), middle + 0.04j, scene.rng.uniform(0.3, 0.5), 0, 0.62)
