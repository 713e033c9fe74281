import re
from dataclasses import replace

from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.session import Session
from playgrade.support.cache import walk
from playgrade.tasks.tree import scan
from tests.helpers import HALL, HALL_SCRIPT

SPOILS_ITS_COPY = """
func _ready():
	print(count_files("/tmp/driver-cache"), " files")
	for folder in ["/shaders/driver-cache", "/tmp/driver-cache", "user://shader_cache"]:
		FileAccess.open(folder + "/mine", FileAccess.WRITE)

func count_files(folder):
	var count = DirAccess.get_files_at(folder).size()
	for inner in DirAccess.get_directories_at(folder):
		count += count_files(folder + "/" + inner)
	return count
"""


def first_picture(build):
    with Game(Session(build, 1, window=True), replay_in_window) as game:
        seen = game.picture().pixels.tobytes(), game.digest()
    return seen, int(re.search(r"(\d+) files", game.session.log)[1])


def test_a_submission_gets_a_copy_of_the_starts_shaders_which_changes_nothing_seen(engine):
    start = scan(HALL)
    work = start | {"hall.gd": (HALL_SCRIPT + SPOILS_ITS_COPY).encode()}
    with engine.prepare(work, start) as build:
        with_cache, files_given = first_picture(build)
        without, files_without = first_picture(replace(build, shaders=None))
        assert with_cache == without
        assert files_given > files_without
        assert not any(name.endswith("mine") for name, _ in walk(build.shaders.folder))
