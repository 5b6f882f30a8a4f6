"""Each fault gets one line with its file and cause, and the rest of the run goes on."""

import json
import zipfile

import pypdf
import pytest
from PIL import Image

from puzzlelens.errors import OutputError
from puzzlelens.output_files import write_whole
from tests.samples import BOOKLET, CAVE, CAVE_CODE, PHOTO, labels_on, puzzlelens, write_puzzles


@pytest.fixture
def locked(tmp_path):
    writer = pypdf.PdfWriter()
    writer.add_page(pypdf.PdfReader(BOOKLET).pages[3])
    writer.encrypt("sesame")
    writer.write(tmp_path / "locked.pdf")
    return tmp_path / "locked.pdf"


def test_bad_files_do_not_stop_a_good_one(tmp_path, locked):
    (tmp_path / "empty.pdf").touch()
    (tmp_path / "cut.pdf").write_bytes(BOOKLET.read_bytes()[:900])
    (tmp_path / "cut.jpg").write_bytes(PHOTO.read_bytes()[:4000])
    (tmp_path / "noise.png").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "broken.json").write_text('{"genre": ')
    (tmp_path / "bare").mkdir()
    with zipfile.ZipFile(tmp_path / "letter.docx", "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    Image.new("L", (300, 400), 255).save(tmp_path / "blank.png")
    write_puzzles(tmp_path / "good", CAVE)
    causes = {
        "empty.pdf": "empty",
        "cut.pdf": "corrupt",
        "noise.png": "not a PDF or an image",
        "broken.json": "not valid JSON",
        "bare": "folder",
        "letter.docx": "Word",
        "locked.pdf": "password",
        "missing.pdf": "no such file",
        "blank.png": "no puzzle",
        "https://puzz.link/p?nothing": "",
    }

    done = puzzlelens("solve", *causes, "cut.jpg", "good", "--json", cwd=tmp_path)

    assert done.returncode == 2
    for line, (name, cause) in zip(done.stderr.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"puzzlelens: {name}: ")
        assert cause in line
        assert "internal error" not in line
    document = json.loads(done.stdout)
    cut, good = document["puzzles"]
    assert (cut["file"], cut["status"], good["answer"]) == ("cut.jpg", "unreadable", CAVE_CODE)
    assert "truncated" in cut["message"]
    assert len(document["errors"]) + len(document["warnings"]) == len(causes)


def test_a_password_opens_a_pdf_and_a_long_range_is_cut_short(locked):
    done = puzzlelens("solve", locked, "--password", "sesame", "--pages", "1-9")
    assert done.returncode == 0
    assert labels_on(4)[0]["answer"] in done.stdout
    assert done.stderr == f"puzzlelens: {locked}: the page range runs past the end: the last page is 1\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--pages", "900-"], "past the end"),
        (["--pages", "5-3"], "backwards"),
        (["--rows", "2;5"], "--rows"),
        (["--genre", "chess"], "no genre 'chess'"),
        (["--timeout", "nan"], "timeout"),
        (["--jobs", "0"], "--jobs"),
        (["--colour"], "--colour"),
        (["-o", "nowhere/out.pdf"], "no folder"),
        (["-o", "out.doc"], ".pdf or .png"),
        (["-o", "./link.pdf"], "is an input"),
        (["--debug", "in.pdf"], "can't be made"),
    ],
)
def test_bad_usage_still_gives_one_json_document(tmp_path, options, cause):
    (tmp_path / "in.pdf").write_bytes(BOOKLET.read_bytes())
    (tmp_path / "link.pdf").symlink_to("in.pdf")
    done = puzzlelens("solve", "in.pdf", "--json", *options, cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr.splitlines()[-1]
    document = json.loads(done.stdout)
    assert (document["puzzles"], len(document["errors"])) == ([], 1)
    assert (tmp_path / "in.pdf").read_bytes() == BOOKLET.read_bytes()


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.touch()
        raise OSError(28, "No space left on device")

    (tmp_path / "out.pdf").write_text("old")
    monkeypatch.setattr(type(tmp_path), "write_bytes", fill_the_disk)
    with pytest.raises(OutputError, match="No space"):
        write_whole(tmp_path / "out.pdf", b"new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.pdf", "old")]


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode(tmp_path, mode):
    path = tmp_path / "out.pdf"
    path.touch()
    path.chmod(mode)
    write_whole(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", mode)
