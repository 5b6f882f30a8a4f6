import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.errors import InputError
from puzzlelens.pipeline.page_ranges import PageRanges

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
pages = st.integers(1, 40)


@seeded
@given(st.lists(st.tuples(pages, pages).map(sorted), min_size=1, max_size=4), pages)
def test_ranges_choose_exactly_their_pages(spans, count):
    ranges = PageRanges.parse(", ".join(f"{a}" if a == b else f"{a}-{b}" for a, b in spans))
    assert ranges.within(count) == [page for page in range(1, count + 1) if any(a <= page <= b for a, b in spans)]
    assert ranges.overruns(count) == (max(b for _, b in spans) > count)


@seeded
@given(st.text("0123456789,-– x²٣\n", max_size=14) | st.text(max_size=8))
def test_any_text_gives_pages_or_one_line(text):
    try:
        chosen = PageRanges.parse(text).within(10**2)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert chosen == sorted(set(chosen) & set(range(1, 101)))


@pytest.mark.parametrize(
    ("text", "chosen"), [("3-", [3, 4]), ("-2", [1, 2]), ("4,1,4", [1, 4]), ("2-999999999", [2, 3, 4])]
)
def test_open_and_repeated_ranges(text, chosen):
    assert PageRanges.parse(text).within(4) == chosen


@pytest.mark.parametrize("text", ["", "-", "0", "0-2", "-0", "5-3", "1,,2", "1 2", "1-2-3", "a", "9" * 5000])
def test_nonsense_is_refused(text):
    with pytest.raises(InputError):
        PageRanges.parse(text)
