"""The tolerances that several steps of `ingest` share. A number that one step alone uses stands in its file."""

# Ratios between two sizes of type.
SAME_SIZE = 1.12  # Type must be this many times as large as other type to stand out.
SIMILAR_SIZE = 1.3  # The lines of a paragraph, or the rows of a table.
MIXED_SIZE = 1.5  # The words of one line. OCR's heights are this rough for a short word.

# Distances, in heights of the type.
LEVEL = 0.5  # Things on one line overlap in height by this much.
FLUSH = 0.6  # Between the left edges of lines that start together.
WORD_GAP = 1.05  # The widest gap between two words of a line.
WIDE_GAP = 6.5  # The widest in a justified line, or between the columns of a list.
LEADING = 0.75  # The most clear space between two lines of a paragraph.
BLANK_LINE = 2  # The widest gap between stacked things that belong together: list rows, headings, paragraphs.
TAB = 3  # The deepest indent.
NEAR = 5  # From a heading or a caption to what it names.

SPACED_OUT = 1.9  # In letter-spaced type, a gap this many times the usual one is a space between words.
LEVEL_TILT = 10  # Degrees. Text that is tilted less is read as it stands.
WORD_LETTERS = 3  # The fewest letters that make a word.
TITLE_WORDS = 9  # The most words in a title, a caption or a label.

# OCR's confidence in a word.
SURE_WORD = 0.7
DOUBTFUL_WORD = 0.4

LEAST_CONTRAST = 20  # Levels of grey or of colour. A smaller difference is noise.
FILLS_RECTANGLE = 0.9  # The share of its four-sided outline that a sheet or a band of colour covers.
THUMBNAIL = 640  # Pixels along a page's long side: enough to judge the page as a whole.
