import gc
import weakref

from puzzlelens.vision.marks.memory import per_figure
from tests.vision.pictures import SUDOKU, figure_of


def test_work_is_done_once_and_does_not_keep_its_figure_alive():
    calls = []
    remembered = per_figure(lambda figure, word: calls.append(word))
    figure = figure_of(SUDOKU)
    for word in ("one", "two", "one"):
        remembered(figure, word)
    assert calls == ["one", "two"]
    ghost = weakref.ref(figure)
    del figure
    gc.collect()
    assert ghost() is None
