"""Writing the site: a page a board, the method, a page an attempt, and the downloads."""

import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from playgrade.report.exports import as_csv, as_json
from playgrade.report.findings import Findings
from playgrade.report.records import TaskInfo
from playgrade.report.site.attempt_files import AttemptFiles
from playgrade.report.site.board_view import BoardView, versions
from playgrade.report.site.folder import renewed
from playgrade.report.site.links import Links
from playgrade.report.site.templating import environment
from playgrade.runs.attempt_folder import AttemptFolder, read_result


def write_site(
    reports: Sequence[Findings], folder: Path, title: str, credit: str, most_attempts: int
) -> None:
    reports = sorted(reports, key=lambda each: (not each.board.ranked, not each.board.parts))
    boards = [each.board for each in reports]
    links = Links(boards, most_attempts)
    views = [BoardView(number, each, links) for number, each in enumerate(reports, start=1)]
    templates = environment()
    started = max((board.started for board in boards), default="")
    templates.globals |= {"title": title, "credit": credit, "links": links, "views": views}
    templates.globals["date"] = started[:10]

    with renewed(folder) as draft:

        def write(name: str, text: str) -> None:
            (draft / name).write_bytes(text.encode(errors="replace"))

        def render(template: str, name: str, **context: object) -> None:
            root = "../" * name.count("/")
            write(name, templates.get_template(template).render(root=root, here=name, **context))

        for asset in (files(__package__) / "static").iterdir():
            write(asset.name, asset.read_text(encoding="utf-8"))
        write("results.csv", as_csv(boards))
        write("results.json", json.dumps(as_json(reports, with_folders=False)))
        tasks = dict.fromkeys(task for board in boards for task in board.tasks.values())
        write("tasks.json", json.dumps(list(map(_task_entry, tasks))))

        if not views:
            render("empty.html", "index.html")
        for view in views:
            for page in range(1, len(view.heat_pages) + 1):
                render("board.html", links.board(view.number, page), view=view, page=page)
        history = versions(views)
        for page in range(1, len(links.method_pages) + 1):
            render("method.html", links.method(page), page=page, history=history)
        (draft / "attempts").mkdir()
        for board_number, standing, record, siblings in links.attempts:
            stored = record.folder
            render(
                "attempt.html",
                str(links.attempt(record)),
                view=views[board_number - 1],
                standing=standing,
                record=record,
                siblings=siblings,
                result=stored and read_result(stored),
                files=stored and AttemptFiles(AttemptFolder(Path(stored)), draft),
            )


def _task_entry(task: TaskInfo) -> dict[str, object]:
    entry: dict[str, object] = {"suite": task.suite, "id": task.id, "kind": task.kind}
    if task.stored:
        entry |= task.stored.card.model_dump() | {"check_texts": task.stored.check_texts}
    return entry | {"digest": task.digest, "private": task.is_concealed}
