"""When printed marks count as alike in size, level, in step or close together."""

SAME = 1.2  # The largest ratio between the sizes of two prints of one shape.
ALIKE = 1.45  # The same for different symbols of one type. The tail of a Q or J makes that much.
LEVEL = 0.35  # Of a line's height: how far above or below its middle a mark's centre may be.
OFF_STEP = 0.22  # Of a step, such as a column or a rod's unit: how far from a whole number of them a mark may be.
WORD_GAP, GROUP_GAP = 1.8, 1.3  # Heights of a mark, to the next: in a line of writing, and among icons or pegs.
MOST_SLOPE, MOST_LEAN = 0.25, 0.15  # How far a photo tilts level lines, and how far plumb ones are then off square.
SPECK = 7  # Pixels. Dust is smaller.
LONGEST_MARK = 7  # Its long side over its short one. Anything longer is a line.


def are_alike(size: float, other: float, ratio: float = ALIKE) -> bool:
    return size < ratio * other and other < ratio * size


def are_level(y: float, other: float, height: float) -> bool:
    return abs(y - other) < LEVEL * height


def is_in_step(steps: float) -> bool:
    return abs(steps - round(steps)) < OFF_STEP
