"""A lattice: the mesh of a grid's vertices, wherever perspective and bent paper put them."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.nets import Floats

HALVED_BELOW = 0.4  # Only a scale under this is halved first. Nearer to a half, two steps would blur more than one.
EVEN, NEARLY_EVEN = 0.05, 0.08  # How far a vertex may be off an even mesh: in pixels, and in cells.
MOST_SKIPPING = 1.3  # The most pixels between samples. With more, thin lines would fall between them.


def shrunk(pixels: Pixels, scale: float) -> Pixels:
    """Reduces a picture by a scale. It halves first, which is some thirty times as fast as any other factor."""
    while scale < 1 and min(pixels.shape[:2]) > 1:
        step = 0.5 if scale < HALVED_BELOW else scale
        pixels = np.asarray(cv2.resize(pixels, None, fx=step, fy=step, interpolation=cv2.INTER_AREA), np.uint8)
        scale /= step
    return pixels


def _sampled(pixels: Pixels, to_pixels: Floats, size: tuple[int, int]) -> Pixels:
    """Samples the picture through an affine matrix: the fast path of `rectify`, for an even lattice."""
    skip, method = float(np.abs(to_pixels[:, :2]).max(0).min()), cv2.INTER_CUBIC
    if skip > MOST_SKIPPING:
        corners = to_pixels @ [(0, size[0], 0, size[0]), (0, 0, size[1], size[1]), (1, 1, 1, 1)]
        last = np.array(pixels.shape[1::-1]) - 8 * skip
        left, top = np.minimum(corners.min(1) - 2 * skip, last).clip(0).astype(int).tolist()
        right, bottom = (corners.max(1).clip(0) + 4 * skip).astype(int).tolist()
        pixels, to_pixels = pixels[top:bottom, left:right], to_pixels - [(0, 0, left), (0, 0, top)]
        while skip >= 2 and min(pixels.shape[:2]) > 1:
            pixels, to_pixels, skip = shrunk(pixels, 0.5), (to_pixels - [(0, 0, 0.5)]) / 2, skip / 2
        if skip > MOST_SKIPPING:
            pixels = np.asarray(cv2.GaussianBlur(pixels, (3, 3), skip / 3.5), np.uint8)
        method = cv2.INTER_LINEAR
    flags = method | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(pixels, to_pixels, size, flags=flags, borderMode=cv2.BORDER_REPLICATE), np.uint8)


@dataclass(frozen=True, eq=False)
class Lattice:
    mesh: Floats
    """(rows + 1, cols + 1, 2): x and y of each vertex."""
    scores: Floats
    """(rows, cols): how much each cell looks like one, from 0 to 1."""

    @property
    def rows(self) -> int:
        return int(self.scores.shape[0])

    @property
    def cols(self) -> int:
        return int(self.scores.shape[1])

    @cached_property
    def box(self) -> Box:
        return Box(*self.mesh.min((0, 1)).tolist(), *self.mesh.max((0, 1)).tolist())

    @cached_property
    def cell_size(self) -> tuple[float, float]:
        """Width and height in pixels."""
        width, height = (float(np.median(np.linalg.norm(np.diff(self.mesh, axis=axis), axis=2))) for axis in (1, 0))
        return width, height

    @property
    def pitch(self) -> float:
        return min(self.cell_size)

    @cached_property
    def outline(self) -> Floats:
        return np.asarray(cv2.convexHull(self.mesh.reshape(-1, 2)), np.float32)

    def holds(self, x: float, y: float) -> bool:
        """Whether a pixel lies on the grid. The `box` of a slanted one takes in what stands beside it."""
        return self.box.contains(x, y) and cv2.pointPolygonTest(self.outline, (x, y), False) >= 0

    @cached_property
    def affine(self) -> Floats | None:
        """The matrix from (x, y, 1) in cells to pixels, if the lattice is so even that one will do."""
        first = self.mesh[0, 0]
        steps = (self.mesh[0, -1] - first) / self.cols, (self.mesh[-1, 0] - first) / self.rows
        ys, xs = np.indices(self.mesh.shape[:2])[..., None]
        is_even = np.abs(first + xs * steps[0] + ys * steps[1] - self.mesh).max() < EVEN
        return np.stack([*steps, first], 1) if is_even else None

    def evened(self) -> "Lattice":
        """A copy that is exactly level and evenly spaced, if this one nearly is; else this one.

        On a clean page, that is more exact than the corners that the net gives.
        """
        xs, ys = self.mesh[..., 0].mean(0), self.mesh[..., 1].mean(1)
        fits = (np.polyval(np.polyfit(range(len(each)), each, 1), range(len(each))) for each in (xs, ys))
        mesh = np.stack(np.meshgrid(*fits), 2).astype(np.float32)
        return Lattice(mesh, self.scores) if np.abs(mesh - self.mesh).max() < NEARLY_EVEN * self.pitch else self

    def moved(self, scale: float, x: float = 0, y: float = 0) -> "Lattice":
        return Lattice(((self.mesh + 0.5) * scale - 0.5 + (x, y)).astype(np.float32), self.scores)

    def turned(self, quarters: int) -> "Lattice":
        """The same lattice, counted as if the picture had been turned anticlockwise."""
        return Lattice(np.rot90(self.mesh, quarters).copy(), np.rot90(self.scores, quarters).copy())

    def mirrored(self) -> "Lattice":
        return Lattice(self.mesh[:, ::-1].copy(), self.scores[:, ::-1].copy())

    def trimmed(self, top: int, bottom: int, left: int, right: int) -> "Lattice":
        """The lattice without that many rows and columns on each side; a negative number adds them."""
        extra = max(0, -min(top, bottom, left, right))
        rows, cols = slice(extra + top, extra + self.rows - bottom), slice(extra + left, extra + self.cols - right)
        mesh = self._extended(extra)[rows.start : rows.stop + 1, cols.start : cols.stop + 1]
        return Lattice(mesh.copy(), np.pad(self.scores, extra)[rows, cols])

    def every_other(self) -> "Lattice":
        """The lattice of its even rows and columns, each with half of the gaps round it."""
        ys, xs = (np.arange(-0.5, count + 1, 2, dtype=np.float32) for count in (self.rows, self.cols))
        return Lattice(self.locate(ys, xs), self.scores[::2, ::2])

    def _extended(self, cells: int) -> Floats:
        mesh = self.mesh
        steps = np.arange(1, cells + 1, dtype=np.float32)[:, None, None]
        for _ in range(2):
            span = min(3, len(mesh) - 1)
            before = mesh[0] + steps[::-1] * (mesh[0] - mesh[span]) / span
            after = mesh[-1] + steps * (mesh[-1] - mesh[-1 - span]) / span
            mesh = np.concatenate([before, mesh, after]).swapaxes(0, 1)
        return mesh

    def locate(self, ys: Floats, xs: Floats) -> Floats:
        """The pixel (x, y) of each pair of a y and an x in cells, inside the lattice or beyond it."""
        return np.stack(self.planes(ys, xs), 2)

    def planes(self, ys: Floats, xs: Floats) -> list[Floats]:
        """What `locate` gives, as one plane of x and one of y."""
        beyond = int(max(0, -ys.min(), -xs.min(), ys.max() - self.rows, xs.max() - self.cols)) + 2
        points = self._extended(beyond)
        down, across = (
            (1 - np.abs(along[:, None] + beyond - np.arange(count))).clip(0).astype(np.float32)
            for along, count in zip((ys, xs), points.shape, strict=False)
        )
        return [down @ np.array(points[..., axis], np.float32) @ across.T for axis in (0, 1)]

    def point(self, y: float, x: float) -> tuple[float, float]:
        """The pixel (x, y) of one place given in cells, from the nearest cell alone."""
        row, col = min(max(int(y), 0), self.rows - 1), min(max(int(x), 0), self.cols - 1)
        down, across = y - row, x - col
        weights = (1 - down) * (1 - across), (1 - down) * across, down * (1 - across), down * across
        left, top = np.dot(weights, self.mesh[row : row + 2, col : col + 2].reshape(4, 2)).tolist()
        return left, top

    def rectify(self, pixels: Pixels, ys: Floats, xs: Floats) -> Pixels:
        """The picture straightened: sampled at the evenly spaced `ys` and `xs`, which are in cells."""
        if self.affine is not None:
            samples = np.array([[xs[1] - xs[0], 0, xs[0]], [0, ys[1] - ys[0], ys[0]], [0, 0, 1]])
            return _sampled(pixels, self.affine @ samples, (len(xs), len(ys)))
        maps = self.planes(ys, xs)
        pixels_a_sample = self.pitch * float(max(xs[1] - xs[0], ys[1] - ys[0]))
        if pixels_a_sample > MOST_SKIPPING:
            shrink, spare = 1 / pixels_a_sample, 4 * pixels_a_sample
            last = np.array(pixels.shape[1::-1]) - 2 * spare
            left, top = np.minimum([each.min() - spare for each in maps], last).clip(0).astype(int).tolist()
            right, bottom = (int(max(0, each.max()) + spare) for each in maps)
            pixels = shrunk(pixels[top:bottom, left:right], shrink)
            maps = [(each - (start - 0.5)) * shrink - 0.5 for each, start in zip(maps, (left, top), strict=True)]
        flat = cv2.remap(pixels, maps[0], maps[1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(flat, np.uint8)
