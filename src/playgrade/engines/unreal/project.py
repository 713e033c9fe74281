"""A clean copy of a project, with the probe in it."""

from pathlib import Path

from playgrade.driver.protocol import BuildError
from playgrade.tasks import Tree, tree
from playgrade.tasks.layouts import LAYOUTS, without_generated

LAYOUT = LAYOUTS["unreal"]
PROBE = "Plugins/PlaygradeProbe/"

_PLUGIN = Path(__file__).with_name("plugin")
_PACKAGES = (".uasset", ".umap")


def project_file(files: Tree) -> str:
    names = LAYOUT.project_files(files)
    if len(names) != 1:
        raise BuildError(f"a project needs one .uproject file, and this has {len(names)}")
    return names[0]


def clean_copy(files: Tree) -> Tree:
    own = {name: entry for name, entry in without_generated(files).items() if not _is_ours(name)}
    for name, entry in own.items():
        if name.endswith(_PACKAGES) and tree.is_lfs_pointer(entry):
            raise BuildError(f"{name} is a Git LFS pointer, not the asset; run `git lfs pull`")
    return own | {PROBE + name: path for name, path in tree.scan(_PLUGIN).items()}


def packages(files: Tree) -> list[str]:
    """The assets and maps that can be loaded by themselves."""
    return sorted(
        name
        for name in files
        if name.endswith(_PACKAGES) and "/Content/" in f"/{name}" and "/__External" not in name
    )


def _is_ours(name: str) -> bool:
    return f"{name}/".startswith(PROBE) or name.endswith("/PlaygradeProbe.uplugin")
