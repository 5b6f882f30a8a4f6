"""Random tiny puzzles of the genres whose clues count shaded cells or objects: in a line, a region or a block."""

from puzzlelens.solve.grid.geometry import COMPASS
from tests.solve.sketches import every_grid, random_regions, shading, spelt, sprinkled
from tests.solve.tiny_shading import counted, in_cells, outside, regions, sized


def counted_regions(rng, rows, cols):
    return outside(rng, rows, cols, "012") | {"regions": spelt(random_regions(rng, rows, cols, rng.randint(2, 4)))}


def creek(rng, rows, cols):
    return {"rows": rows, "cols": cols, "corners": sprinkled(rng, rows + 1, cols + 1, "01123", rng.randint(1, 3))}


def fobidoshi(rng):
    return shading("O.", "OOX", rng.randint(0, 3), *rng.choice([(2, 4), (4, 2), (1, 5)]))(rng)


def kakurasu(rng, rows, cols):
    return outside(rng, rows, cols, "01334")


def lighthouses(rng, rows, cols):
    return in_cells("0112#", 1, 2)(rng, rows, cols) | {"ships": rng.choice([None, 2]), "all_seen": rng.random() < 0.5}


def starry_sky(rng):
    return counted("011", [*COMPASS], 2)(rng, 3, 3), every_grid(3, 3, "*.")


MAKERS = {
    "aquarium": sized(counted_regions),
    "chocona": sized(regions((1, 3), "0123", 1)),
    "creek": sized(creek),
    "fill-a-pix": sized(in_cells("012345", 1, 2)),
    "fobidoshi": fobidoshi,
    "kakurasu": sized(kakurasu, (3, 3), (2, 4), (1, 5)),
    "lighthouses": sized(lighthouses),
    "shimaguni": sized(regions((1, 3), "123", 1), (3, 3), (2, 4), (2, 4), (1, 5)),
    "starry-sky": starry_sky,
    "tilepaint": sized(counted_regions),
}
