"""What printing, scanning and photographing do to a sheet."""

import math
from random import Random

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.nets import Floats
from training.paint.noise import smooth_noise
from training.paint.sheet import Sheet


def view(rng: Random, sheet_size: int, size: int, degrees: float, slant: float) -> Floats:
    """A homography that halves a sheet, turns it and tilts it about its middle, onto a tile."""
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    seen = square @ turn.T + [(rng.gauss(0, slant), rng.gauss(0, slant)) for _ in square]
    on_tile = ((seen + 1) * size / 2).astype(np.float32)
    return np.asarray(cv2.getPerspectiveTransform(square * size + sheet_size / 2, on_tile), np.float32)


def project(homography: Floats, points: list[tuple[float, float]]) -> Floats:
    if not points:
        return np.zeros((0, 2), np.float32)
    return np.asarray(cv2.perspectiveTransform(np.array([points], np.float32), homography)[0], np.float32)


def bent(rng: Random, picture: Pixels, pixels: float) -> Pixels:
    """Moved about by up to so many pixels, as it is under a lattice that fits loosely."""
    noise, size = np.random.default_rng(rng.getrandbits(32)), len(picture)
    ys, xs = (
        axis + pixels * smooth_noise(noise, size, rng.randint(3, 5)) for axis in np.indices(picture.shape, np.float32)
    )
    return np.asarray(cv2.remap(picture, xs, ys, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE), np.uint8)


def curled(rng: Random, picture: Pixels, points: Floats, pixels: float) -> tuple[Pixels, Floats]:
    """As a book's page falls away towards its spine, by up to so many pixels. The points move with the picture."""
    size, axis, from_far_side = len(picture), rng.randrange(2), rng.random() < 0.5
    reach, squeeze, bow = size * rng.uniform(0.3, 0.7), pixels * rng.uniform(0, 1), pixels * rng.uniform(-1, 1)

    def fall(places: Floats) -> Floats:
        from_spine = size - places[..., axis] if from_far_side else places[..., axis]
        return np.asarray(np.exp(-from_spine.clip(-20) / reach), np.float32)

    shift = np.array([squeeze if from_far_side else -squeeze, bow][:: -1 if axis else 1], np.float32)
    grid = np.dstack(list(np.indices(picture.shape, np.float32)[::-1]))
    source = grid + fall(grid)[..., None] * shift
    seen = cv2.remap(picture, source[..., 0], source[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    moved = points
    for _ in range(8):  # The map says where each pixel comes from, so invert it.
        moved = points - fall(moved)[..., None] * shift
    return np.asarray(seen * (1 - rng.uniform(0, 0.4) * fall(grid)), np.uint8), moved


def photograph(rng: Random, sheet: Sheet, homography: Floats, size: int, most_blur: float, clean: float) -> Pixels:
    """`clean` is the chance of a picture straight from a vector page."""

    def seen(pixels: Pixels) -> Floats:
        smooth = cv2.GaussianBlur(pixels, (3, 3), rng.uniform(0.6, 1))
        return cv2.warpPerspective(smooth, homography, (size, size), borderMode=cv2.BORDER_REPLICATE).astype(np.float32)

    noise, image = np.random.default_rng(rng.getrandbits(32)), seen(sheet.pixels)
    if not sheet.overlay and rng.random() < clean:
        return (_coarse(image, rng.uniform(1, 1.5 * max(1, most_blur))) if rng.random() < 0.3 else image).astype(
            np.uint8
        )
    is_dim = rng.random() < 0.22
    contrast = rng.uniform(0.5 if is_dim else 0.35, 1)
    paper = rng.uniform(55, 135) if is_dim else rng.uniform(110, 255)
    # A lens blurs light, not grey levels, so thin dark strokes fade and white ones swell.
    gamma = rng.choice([1, rng.uniform(1, 2.2)])
    light = (1 - contrast + contrast * _printed(rng, noise, image) / 255) ** gamma
    blurred = _blurred(rng, 255 * light, most_blur * rng.random() ** (0.8 if is_dim else 1.3))
    image = _lit(rng, noise, paper * (blurred.clip(0) / 255) ** (1 / gamma))
    if sheet.overlay:
        image *= 1 - rng.uniform(0.4, 1) * (
            1 - cv2.GaussianBlur(seen(sheet.overlay.pixels), (0, 0), rng.uniform(0.3, 1)) / 255
        )
    grain = round(size / rng.uniform(1, 4 if is_dim else 2.5))
    speckle = cv2.resize(noise.standard_normal((grain, grain), np.float32), (size, size))
    pixels: Pixels = np.clip(image + speckle * paper * contrast * rng.uniform(0, 0.045), 0, 255).astype(np.uint8)
    if rng.random() < 0.5:
        packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(30, 90)])[1]
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE), np.uint8)
    return pixels


def _coarse(image: Floats, shrink: float) -> Floats:
    small = cv2.resize(image, (round(len(image) / shrink),) * 2, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.resize(small, image.shape, interpolation=cv2.INTER_CUBIC).clip(0, 255), np.float32)


def _printed(rng: Random, noise: np.random.Generator, image: Floats) -> Floats:
    size = len(image)
    if rng.random() < 0.3:  # The back of the sheet shows through.
        back = np.roll(cv2.GaussianBlur(image[:, ::-1], (0, 0), rng.uniform(0.8, 2.5)), rng.randrange(size), (0, 1))
        image *= 1 - rng.triangular(0.03, 0.24, 0.06) * (1 - back / 255)
    if rng.random() < 0.2:  # Newsprint takes ink unevenly, and has fibres.
        mottle = smooth_noise(noise, size, size // rng.randint(2, 5)).clip(-1, 1)
        image = (image + (255 - image) * rng.uniform(0, 0.2) * (1 + mottle)) * (1 - rng.uniform(0, 0.03) * (1 - mottle))
    for _ in range(rng.choice([0, 0, 0, 1, 3])):
        cv2.circle(
            image, (rng.randrange(size), rng.randrange(size)), rng.choice([0, 1, 1, 2]), rng.uniform(60, 190), -1
        )
    return np.asarray(255 * (image / 255) ** rng.uniform(0.75, 1.5), np.float32)


def _blurred(rng: Random, image: Floats, blur: float) -> Floats:
    kind = rng.choices(["coarse", "soft", "defocused", "shaken"], [3, 5, 1.2, 1.2])[0]
    if kind == "coarse":
        image = _coarse(image, max(1, 1.5 * blur))
    elif kind != "soft":
        image = np.asarray(cv2.filter2D(image, -1, _smear(rng, blur, kind == "shaken")), np.float32)
    else:
        image = np.asarray(
            cv2.GaussianBlur(image, (0, 0), blur + 0.1, sigmaY=blur * rng.uniform(0.6, 1.2) + 0.1), np.float32
        )
    if rng.random() < 0.15:  # Phones sharpen.
        image += rng.uniform(0.3, 1.2) * (image - cv2.GaussianBlur(image, (0, 0), 2.5))
    return image


def _smear(rng: Random, blur: float, is_shaken: bool) -> Floats:
    """A kernel: the disc of a lens out of focus, or the streak of a shaking hand."""
    radius, turn = (1.9 if is_shaken else 1.6) * blur, rng.uniform(0, math.pi)
    ys, xs = np.indices((2 * math.ceil(radius) + 1,) * 2) - math.ceil(radius)
    kernel = (radius + 0.5 - np.hypot(xs, ys)).clip(0, 1)
    if is_shaken:
        kernel *= np.exp(-(((xs * math.sin(turn) - ys * math.cos(turn)) / (0.6 + 0.4 * blur)) ** 2))
    return np.asarray(kernel / kernel.sum(), np.float32)


def _lit(rng: Random, noise: np.random.Generator, image: Floats) -> Floats:
    size = len(image)
    image *= 1 + rng.uniform(0, 0.15) * smooth_noise(noise, size, 3)
    if rng.random() < 0.25:  # A shadow.
        image *= 1 - rng.uniform(0.04, 0.3) * (1 + np.tanh(rng.choice([4, 12, 30, 90]) * smooth_noise(noise, size, 2)))
    if rng.random() < 0.06:  # Glare.
        image += (255 - image) * rng.uniform(0.3, 0.85) * smooth_noise(noise, size, 3).clip(0, 1)
    if rng.random() < 0.05:  # Moire from a screen.
        ys, xs = np.indices(image.shape, np.float32)
        phase = xs * rng.gauss(0, 0.6) + ys * rng.gauss(0, 0.6) + 12 * smooth_noise(noise, size, 2)
        image *= 1 + rng.uniform(0.02, 0.1) * np.sin(phase)
    return image
