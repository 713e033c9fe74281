"""Why a sandbox did not start, and the fix."""

from pathlib import Path

from playgrade.sandbox.mode import current_mode
from playgrade.support.text import last_line

# A kernel switch, the value at which it blocks user namespaces, and one that allows them.
_SWITCHES = (
    ("user.max_user_namespaces", "0", "15000"),
    ("kernel.unprivileged_userns_clone", "0", "1"),
    ("kernel.apparmor_restrict_unprivileged_userns", "1", "0"),
)
_BLOCKED = ("namespace", "uid map", "Operation not permitted", "Permission denied")


def explain_failed_start(stderr: str, switches: Path = Path("/proc/sys")) -> str:
    said = last_line(stderr) or "it was killed"
    return f"the sandbox did not start ({said}); {_fix(said, switches)}"


def _fix(said: str, switches: Path) -> str:
    if current_mode() == "container":
        return "the container must allow chroot and a change of user"
    if "Unknown option" in said:
        return "install bubblewrap 0.8 or later"
    if said.startswith(("unshare:", "mount:")):
        return (
            "root may not mount here, so run as an ordinary user, or set PLAYGRADE_CACHE "
            "and TMPDIR to folders that every user can enter"
        )
    if said.startswith("setpriv:"):
        return "root cannot become another user here, so run as an ordinary user"
    if not any(sign in said for sign in _BLOCKED):
        return "run `playgrade doctor`"
    for name, blocking, allowing in _SWITCHES:
        switch = switches / name.replace(".", "/")
        if switch.exists() and switch.read_text().strip() == blocking:
            return f"user namespaces are blocked; allow them with: sudo sysctl -w {name}={allowing}"
    return (
        "user namespaces seem to be blocked; in a container, start it with "
        "--security-opt seccomp=unconfined --security-opt apparmor=unconfined "
        "--security-opt systempaths=unconfined"
    )
