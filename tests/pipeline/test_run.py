"""Pages stream out in order, and a lost one is never taken for blank."""

from functools import partial

from puzzlelens.pipeline import run as running
from puzzlelens.pipeline.inputs import Input
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import run
from puzzlelens.workers import jobs as workers_jobs
from puzzlelens.workers.pool import Pool
from tests.samples import BOOKLET, CAVE, labels_on, write_puzzles
from tests.workers import stand_ins


def results_of(given):
    with Pool(2) as pool:
        return [result for report in run([given], pool) for result in report.results]


def test_a_crash_costs_one_page(monkeypatch):
    monkeypatch.setattr(workers_jobs, "survey", partial(stand_ins.survey_but_crash_on, 3))
    lost, *others = results_of(Input("booklet", BOOKLET, pages=PageRanges.parse("3-4")))
    assert (lost.file, lost.page, lost.status) == ("booklet", 3, "unreadable")
    assert "crashed" in lost.message
    assert [(result.page, result.answer) for result in others] == [(4, label["answer"]) for label in labels_on(4)]


def test_a_hung_page_is_reported(monkeypatch):
    monkeypatch.setattr(workers_jobs, "survey", stand_ins.hang)
    monkeypatch.setattr(running, "PAGE_SECONDS", 0.2)
    [lost] = results_of(Input("booklet", BOOKLET, pages=PageRanges.parse("2")))
    assert (lost.page, lost.status) == (2, "unreadable")
    assert "may hold puzzles" in lost.message


def test_a_hung_solver_is_a_timeout(monkeypatch, tmp_path):
    monkeypatch.setattr(workers_jobs, "solve_entry", stand_ins.hang)
    monkeypatch.setattr(running, "GRACE_SECONDS", -59.8)
    [result] = results_of(Input("cave", write_puzzles(tmp_path / "cave.json", CAVE)))
    assert result.status == "timeout"


def test_the_look_ahead_is_bounded(tmp_path):
    drawn = []

    def inputs():
        for number in range(1000):
            drawn.append(number)
            yield Input(str(number), tmp_path)

    with Pool(2) as pool:
        for number, report in zip(range(100), run(inputs(), pool), strict=False):
            assert report.file == str(number)
            assert len(drawn) - number <= (running.PAGES_AHEAD_A_WORKER + 1) * pool.size
