from puzzlelens.pipeline.pages.drawings import drawn_areas
from tests.ingest.drawing import RULES, Sheet


def areas_of(sheet):
    return drawn_areas(sheet.page().pixels, sheet.layout().prose)


def test_prose_is_not_searched_and_parts_the_figures():
    assert areas_of(Sheet().section(50, 100, "1. Tapa").band(50, 300, 400, 1, grey=0)) == []
    sheet = Sheet().section(50, 100, "1. Tapa").section(50, 400, "2. Cave")
    grids = sheet.grid(50, 200), sheet.grid(100, 500)
    for area, grid in zip(areas_of(sheet), grids, strict=True):
        assert max(abs(side - other) for side, other in zip(area, grid.grown(35), strict=True)) < 12


def test_a_sparse_figure_beside_prose_stays_whole():
    sheet = Sheet().text(50, 180, *RULES)
    for x, y in ((300, 100), (400, 100), (300, 170), (400, 240), (300, 300)):
        sheet.band(x, y, 10, 10, grey=0)
    (area,) = areas_of(sheet)
    assert area.height > 210 * 200 / 72
