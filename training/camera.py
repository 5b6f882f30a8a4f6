"""What printing, scanning and photographing do to a sheet."""

from random import Random

import cv2
import numpy as np

from puzzlelens.vision.nets import Floats, Pixels


def _field(noise: np.random.Generator, size: int, knots: int) -> Floats:
    coarse = noise.uniform(-1, 1, (knots, knots)).astype(np.float32)
    return np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC), np.float32)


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


def photograph(rng: Random, sheet: Pixels, homography: Floats, size: int, most_blur: float) -> Pixels:
    noise = np.random.default_rng(rng.getrandbits(32))
    smooth = cv2.GaussianBlur(sheet, (3, 3), 0.8)
    image: Floats = cv2.warpPerspective(smooth, homography, (size, size), borderValue=255).astype(np.float32)
    if rng.random() < 0.25:
        return image.astype(np.uint8)
    if rng.random() < 0.3:  # The back of the sheet shows through.
        back = np.roll(cv2.GaussianBlur(image[:, ::-1], (0, 0), rng.uniform(1, 2.5)), rng.randrange(size), (0, 1))
        image *= 1 - rng.uniform(0.03, 0.16) * (1 - back / 255)
    for _ in range(rng.choice([0, 0, 0, 1, 3])):
        cv2.circle(
            image, (rng.randrange(size), rng.randrange(size)), rng.choice([0, 1, 1, 2]), rng.uniform(60, 190), -1
        )
    image = 255 * (image / 255) ** rng.uniform(0.7, 1.7)
    blur = most_blur * rng.random() ** 1.3
    if rng.random() < 0.3:
        small = round(size / max(1, 1.5 * blur))
        image = cv2.resize(cv2.resize(image, (small, small), interpolation=cv2.INTER_AREA), (size, size)).astype(
            np.float32
        )
    else:
        image = cv2.GaussianBlur(image, (0, 0), blur + 0.1, sigmaY=blur * rng.uniform(0.6, 1.2) + 0.1).astype(
            np.float32
        )
    if rng.random() < 0.15:  # Phones sharpen.
        image += rng.uniform(0.3, 1.2) * (image - cv2.GaussianBlur(image, (0, 0), 2.5))
    paper = rng.uniform(110, 255)
    contrast = rng.uniform(0.3, 1)
    image = paper * (1 - contrast + contrast * image / 255) * (1 + rng.uniform(0, 0.15) * _field(noise, size, 3))
    if rng.random() < 0.25:
        image *= 1 - rng.uniform(0.05, 0.22) * (1 + np.tanh(rng.uniform(4, 30) * _field(noise, size, 2)))
    grain = round(size / rng.uniform(1, 2.5))
    speckle = cv2.resize(noise.standard_normal((grain, grain), np.float32), (size, size))
    pixels: Pixels = np.clip(image + speckle * paper * contrast * rng.uniform(0, 0.045), 0, 255).astype(np.uint8)
    if rng.random() < 0.5:
        packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(30, 90)])[1]
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE), np.uint8)
    return pixels
