"""Where a figure stands in the user's file."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Page
from puzzlelens.results import Placement, Point
from puzzlelens.vision.marks.figure import Figure
from puzzlelens.vision.nets import Floats


def placement_of(figure: Figure, page: Page) -> Placement:
    def in_source(points: Floats) -> tuple[Point, ...]:
        moved = cv2.perspectiveTransform(np.array([points], np.float64) + 0.5, page.to_source)[0] if len(points) else []
        return tuple((round(float(x), 5), round(float(y), 5)) for x, y in moved)

    return Placement(tuple(map(in_source, figure.mesh)), in_source(figure.slots))
