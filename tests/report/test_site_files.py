import pytest
from PIL import Image

from tests.helpers import assert_one_line_error
from tests.report.made_up import MadeUpRun, field_of, write_transcript


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_private_suite_shows_only_scores_and_leaves_no_stale_page(report, tmp_path):
    MadeUpRun(tmp_path / "run", ["m"], ["t"], text="SECRET", private=True).add_in_full("m", "t")
    site = tmp_path / "site"
    report("run", "--html", site, "--include-private", "--csv", "full.csv")
    assert b"SECRET" in everything_in(site)
    assert len(list(site.glob("pictures/*.png"))) == 2
    for source in ("run", "full.csv"):
        done = report(source, "--html", site, "--csv", "out.csv", "--json")
        assert "sample is private" in done.stderr
        published = everything_in(site) + done.stdout.encode() + (tmp_path / "out.csv").read_bytes()
        for secret in (b"SECRET", b"The door opens", b"Hall", b"PNG"):
            assert secret not in published
        assert "67%" in (site / "attempts/1.html").read_text()


def test_only_the_sites_own_files_are_ever_replaced(report, tmp_path):
    field_of(tmp_path / "big", 2, 3)
    MadeUpRun(tmp_path / "small", ["m"], ["t"]).add("m", "t")
    before = everything_in(tmp_path / "small")
    for taken in ("small", "small/plan.json"):
        assert_one_line_error(report("big", "--html", taken), 2, "something other than a site")
    assert everything_in(tmp_path / "small") == before

    report("big", "--html", "site")
    (tmp_path / "site/attempts/notes.txt").write_text("mine")
    report("small", "--html", "site")
    assert {path.name for path in tmp_path.glob("site/attempts/*")} == {"1.html", "notes.txt"}
    (tmp_path / "site/attempts/2.html").write_text("mine")
    assert_one_line_error(report("big", "--html", "site"), 2, "2.html is not the site's own")


def test_nothing_from_outside_the_run_and_no_false_picture_is_published(report, tmp_path):
    folder = MadeUpRun(tmp_path / "run", ["m"], ["t"]).add_in_full("m", "t")
    Image.new("RGB", (4, 4)).save(outside := tmp_path / "outside.png")
    (tmp_path / "outside.txt").write_text("OUTSIDE")
    folder.diff(1).unlink()
    folder.diff(1).symlink_to(tmp_path / "outside.txt")
    pictures = folder.transcript(1).parent / "pictures"
    (pictures / "link.png").symlink_to(outside)
    (pictures / "seen.png").write_text("<svg>OUTSIDE</svg>")
    names = [
        str(outside),
        "../" * 6 + "outside.png",
        "pictures/link.png",
        "pictures/seen.png",
        "\0",
    ]
    write_transcript(folder, names)
    assert report("run", "--html", "site").returncode == 0
    assert b"OUTSIDE" not in everything_in(tmp_path / "site")
    assert len(list(tmp_path.glob("site/pictures/*"))) == 1  # the failed check's
    assert (tmp_path / "site/attempts/1.html").read_text().count("is not a picture") == 5


@pytest.mark.parametrize("content", ["{", '{"steps": 1}'])
def test_a_broken_transcript_costs_only_itself(report, tmp_path, content):
    MadeUpRun(tmp_path / "run", ["m"], ["t"]).add_in_full("m", "t").transcript(1).write_text(
        content
    )
    assert report("run", "--html", "site").returncode == 0
    assert "transcript cannot be read" in (tmp_path / "site/attempts/1.html").read_text()


def test_a_large_board_is_paged_and_each_cell_gets_an_attempt_first(report, tmp_path):
    rows = (f"m,t{task},{run}\n" for task in range(250) for run in (1, 0))
    (tmp_path / "many.csv").write_text("model,task,passed\n" + "".join(rows))
    report("many.csv", "--html", "site", "--pages", 250)
    pages = [tmp_path / "site" / name for name in ("index.html", "board-1-tasks-2.html")]
    assert [page.read_text().count('href="attempts/') for page in pages] == [200, 50]
    assert "the other 250 are in the CSV" in pages[0].read_text()
    assert "✓ Passed".encode() not in everything_in(tmp_path / "site/attempts")
