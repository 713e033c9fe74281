import shutil
from pathlib import Path

import playgrade


def test_a_kept_listing_survives_damage_and_sees_an_edit(cli, tmp_path):
    package = tmp_path / "copy/playgrade"
    others = shutil.ignore_patterns("godot4-games", "godot4-api-hard", "right", "wrong")
    shutil.copytree(Path(playgrade.__file__).parent, package, ignore=others)

    def listed():
        env = {"PYTHONPATH": package.parent, "PLAYGRADE_CACHE": tmp_path / "cache"}
        return cli("list", "godot4-api", "--json", env=env).stdout

    first = listed()
    (kept,) = (tmp_path / "cache/listings").iterdir()
    kept.write_text(kept.read_text().replace("Keep score", "Kept score"))
    assert listed() == first.replace("Keep score", "Kept score") != first
    kept.write_text("[")
    assert listed() == first
    settings = package / "suites/godot4-api/score-label/task.toml"
    settings.write_text(settings.read_text().replace("Keep score", "Hold score"))
    assert listed() == first.replace("Keep score", "Hold score")
