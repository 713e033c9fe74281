"""What a project must be for us to play it, and what we fix in our copy of it."""

import re
from collections.abc import Collection, Mapping

from playgrade.driver.protocol import BuildError
from playgrade.engines.godot import start_up
from playgrade.tasks import Tree
from playgrade.tasks.tree import content, is_lfs_pointer

# Without these, the order of signals and the frame at which a path is ready vary from run to run.
_THREAD_SETTINGS = {
    "threading/worker_pool/max_threads": "1",  # 0 crashes
    "navigation/world/map_use_async_iterations": "false",
    "navigation/world/region_use_async_iterations": "false",
    "navigation/baking/thread_model/baking_use_multiple_threads": "false",
    "navigation/avoidance/thread_model/avoidance_use_multiple_threads": "false",
    "physics/2d/run_on_separate_thread": "false",
    "physics/3d/run_on_separate_thread": "false",
    "rendering/driver/threads/thread_model": "1",
}
_FIXED_SETTINGS = {
    **_THREAD_SETTINGS,
    "audio/driver/mix_rate": "44100",  # the preload library knows the audio thread by this
    "application/config/project_settings_override": '""',
    "application/config/use_hidden_project_data_directory": "true",
    "application/config/use_custom_user_dir": "true",  # so that user:// is the folder of saves
    "application/config/custom_user_dir_name": '"saves"',
    "application/run/disable_stderr": "false",
    "application/run/disable_stdout": "false",
    "application/run/frame_delay_msec": "0",
    "application/run/low_processor_mode": "false",
    "debug/file_logging/enable_file_logging": "false",
    "debug/file_logging/enable_file_logging.pc": "false",  # the engine's own override is true
    "debug/settings/gdscript/always_track_local_variables": "false",  # they hold the probe's key
    "display/window/size/mode": "0",
    "display/window/size/window_width_override": "0",
    "display/window/size/window_height_override": "0",
    "display/window/subwindows/embed_subwindows": "true",
}
# A setting can be overridden for a platform, as in max_threads.linux, which would beat ours.
_FIXED_KEYS = "|".join(name.rpartition("/")[2] for name in _FIXED_SETTINGS)
_PLATFORM_OVERRIDE = re.compile(rf'(?m)^[ \t"]*([\w/]*/)?({_FIXED_KEYS})\.[\w.]+"?\s*=.*$'.encode())
_HAS_A_NAME = re.compile(rb'(?m)^\s*(application/)?config/name\s*=\s*"[^"]')
_NATIVE = re.compile(r"\.(gdextension|so(\.\d+)*)$", re.IGNORECASE)
# Playing undrawn would treat these wrongly: they wait for drawing, or ask if the mouse is captured.
_NEEDS_WINDOW = re.compile(
    rb"VisibleOnScreen|frame_(post|pre)_draw"
    rb"|get_mouse_mode|mouse_mode\s*[=!]=|match Input\.mouse_mode"
)


def require_playable(files: Tree) -> None:
    if "project.godot" not in files:
        raise BuildError("project.godot is missing")
    version = re.search(rb"(?m)^\W*config_version\s*=\s*(\d+)", content(files["project.godot"]))
    if version and int(version[1]) < 5:
        raise BuildError("this is a Godot 3 project; convert it in the Godot 4 editor first")
    if any(name.endswith(".csproj") for name in files) and any(n.endswith(".cs") for n in files):
        raise BuildError("this project uses C#, and Playgrade runs Godot without .NET")
    for name, entry in files.items():
        if is_lfs_pointer(entry):
            raise BuildError(f"{name} is a Git LFS pointer, not the file; run `git lfs pull`")


def clean_copy(files: Tree, trusted: Tree) -> Tree:
    """The files to build. Native code loads before the probe, so it comes from `trusted`."""
    clean = {
        name: files[name] for name in files if not _NATIVE.search(name) and not _is_cache(name)
    }
    clean |= {name: entry for name, entry in trusted.items() if _NATIVE.search(name)}
    clean.pop("project.binary", None)  # the engine would prefer it to project.godot
    for name in ("project.godot", "override.cfg"):
        if name in clean:
            text = content(clean[name])
            values = _FIXED_SETTINGS | start_up.overrides(text)
            if name == "project.godot" and not _HAS_A_NAME.search(text):
                values |= {"application/config/name": '"Game"'}  # or user:// is not the saves
            clean[name] = _with_settings(text, values)
    return clean


def guarded(clean: Tree) -> Tree:
    """The files that an import, which may run a project's tool scripts, must not have changed."""
    kept = {
        n: e
        for n, e in clean.items()
        if n in ("project.godot", "override.cfg") or _NATIVE.search(n)
    }
    extensions = "".join(f"res://{name}\n" for name in visible(clean, ".gdextension"))
    return kept | {".godot/extension_list.cfg": extensions.encode()}


def visible(files: Collection[str], *suffixes: str) -> list[str]:
    """Such files as the editor sees: none under a folder with a .gdignore or its own project."""
    markers = ("/.gdignore", "/project.godot")
    ignored = tuple(name.rpartition("/")[0] + "/" for name in files if name.endswith(markers))
    return sorted(
        name
        for name in files
        if name.endswith(suffixes) and not name.startswith(ignored) and "/." not in f"/{name}"
    )


def needs_window(files: Tree) -> bool:
    return any(
        _NEEDS_WINDOW.search(content(files[name]))
        for name in visible(files, ".gd", ".tscn", ".scn")
    )


def screen_size(files: Tree) -> tuple[int, int]:
    settings = content(files["project.godot"])

    def setting(name: str, default: int) -> int:
        found = re.search(rf"(?m)^window/size/viewport_{name}\s*=\s*(\d+)".encode(), settings)
        return min(max(int(found[1]), 64), 8192) if found else default

    return setting("width", 1152), setting("height", 648)


def _is_cache(name: str) -> bool:
    return name.partition("/")[0] == ".godot"  # a scan skips it, but a link can bring it in


def _with_settings(settings: bytes, values: Mapping[str, str]) -> bytes:
    # The last value of a setting wins. override.cfg would be neater, but a project can disable it.
    lines = (
        f"[{section}]\n{key}={value}\n"
        for name, value in values.items()
        for section, _, key in [name.partition("/")]
    )
    return _PLATFORM_OVERRIDE.sub(b"", settings) + ("\n" + "".join(lines)).encode()
