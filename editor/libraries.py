"""Find the system libraries that Qt lacks on Linux, before Qt aborts for want of them.

`python -m editor.libraries [--yes]` sees to those that the tests need.
"""

import argparse
import ctypes
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mapkit.errors import MapkitError


@dataclass(frozen=True)
class PackageManager:
    """One family of distributions' way to install a package."""

    systems: str
    command: tuple[str, ...]
    assume_yes: str
    refresh: tuple[str, ...] = ()


MANAGERS = (
    PackageManager("Debian, Ubuntu, Mint", ("apt-get", "install"), "-y", ("apt-get", "update")),
    PackageManager("Fedora", ("dnf", "install"), "-y"),
    PackageManager("Arch", ("pacman", "-S"), "--noconfirm"),
    PackageManager("openSUSE", ("zypper", "install"), "-y"),
)

# One column for each of MANAGERS.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL", "libglvnd", "Mesa-libEGL1"),
    "libGL.so.1": ("libgl1", "mesa-libGL", "libglvnd", "Mesa-libGL1"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11", "libX11-xcb1"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11", "libX11-6"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus", "libdbus-1-3"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig", "libfontconfig1"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2", "libfreetype6"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2", "libglib-2_0-0"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2", "glib2", "libgthread-2_0-0"),
    "libstdc++.so.6": ("libstdc++6", "libstdc++", "gcc-libs", "libstdc++6"),
    "libwayland-client.so.0": (
        "libwayland-client0", "libwayland-client", "wayland", "libwayland-client0",
    ),
    "libwayland-cursor.so.0": (
        "libwayland-cursor0", "libwayland-cursor", "wayland", "libwayland-cursor0",
    ),
    "libxcb-cursor.so.0": (
        "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor", "libxcb-cursor0",
    ),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm", "libxcb-icccm4"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image", "libxcb-image0"),
    "libxcb-keysyms.so.1": (
        "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms", "libxcb-keysyms1",
    ),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb", "libxcb-randr0"),
    "libxcb-render-util.so.0": (
        "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil", "libxcb-render-util0",
    ),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb", "libxcb-render0"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb", "libxcb-shape0"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb", "libxcb-shm0"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb", "libxcb-sync1"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util", "libxcb-util1"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb", "libxcb-xfixes0"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb", "libxcb-xkb1"),
    "libxcb.so.1": ("libxcb1", "libxcb", "libxcb", "libxcb1"),
    "libxkbcommon-x11.so.0": (
        "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11", "libxkbcommon-x11-0",
    ),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon", "libxkbcommon0"),
    "libz.so.1": ("zlib1g", "zlib", "zlib", "libz1"),
    "libzstd.so.1": ("libzstd1", "libzstd", "zstd", "libzstd1"),
}  # fmt: skip


def local_manager() -> PackageManager | None:
    """This computer's package manager, if it is a known one."""
    # In this order, because Debian's `pacman` is a game.
    return next((manager for manager in MANAGERS if shutil.which(manager.command[0])), None)


def package_names(libraries: Iterable[str], manager: PackageManager) -> list[str]:
    """The packages that hold those of the libraries that are known."""
    column = MANAGERS.index(manager)
    return sorted({PACKAGES[library][column] for library in libraries if library in PACKAGES})


def install_line(libraries: Iterable[str], manager: PackageManager) -> str:
    """What a person would type to install the libraries."""
    return shlex.join([*_as_root(), *manager.command, *package_names(libraries, manager)])


def can_install() -> bool:
    """Whether this user has a way to act as the administrator."""
    return all(shutil.which(program) for program in _as_root())


def install(libraries: Iterable[str], manager: PackageManager) -> None:
    """Run the package manager, which reports its own failures."""
    command = [*manager.command, manager.assume_yes, *package_names(libraries, manager)]
    for step in (manager.refresh, command):
        if step:
            subprocess.run([*_as_root(), *step], stdout=sys.stderr, check=False)


def _as_root() -> list[str]:
    return [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo"]


def plugin_folder() -> Path | None:
    """Where PySide6's Linux wheel keeps Qt's platform plugins. Other builds bring their needs."""
    spec = importlib.util.find_spec("PySide6")
    if sys.platform != "linux" or spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).parent / "Qt" / "plugins" / "platforms"
    return folder if folder.is_dir() else None


def platform_plugin(platform: str) -> Path | None:
    """The file of a Qt platform such as `xcb`, if the wheel has it."""
    folder = plugin_folder()
    return next(folder.glob(f"libq{platform}.so"), None) if folder and platform.isalnum() else None


def missing_libraries(platform: str) -> list[str]:
    """The libraries that a Qt platform needs, directly or not, and that this computer lacks."""
    plugin = platform_plugin(platform)
    if plugin is None:
        return []
    try:
        # Qt is about to load the same files, so on a healthy computer this is no extra work.
        ctypes.CDLL(str(plugin))
    except OSError as error:
        # The loader stops at the first that is missing; ldd lists them all.
        missing = _unresolved(plugin) or re.findall(r"^(lib[^/:]+\.so[.\d]*): ", str(error))
        if not missing:
            raise MapkitError(f"Qt cannot be loaded on this computer: {error}") from error
        return missing
    return []


def require_libraries(platform: str, *, ask: bool = True) -> None:
    """Return once a Qt platform has its libraries. On a terminal, offer to install them."""
    missing = missing_libraries(platform)
    if not missing:
        return
    manager = local_manager()
    installable = manager and package_names(missing, manager) and can_install()
    if not manager or not installable or (ask and not _on_terminal()):
        raise MapkitError(_advice(missing, manager))
    print(_advice(missing, manager), file=sys.stderr, flush=True)
    if ask and not _agrees("Install now? [Y/n] "):
        raise MapkitError("Nothing was installed. Run the command above, then start Mapkit again.")
    install(missing, manager)
    if missing := missing_libraries(platform):
        raise MapkitError(f"The installation did not succeed. {_advice(missing, manager)}")


def _unresolved(plugin: Path) -> list[str]:
    try:
        listing = subprocess.run(
            ["ldd", plugin], capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False
        )
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", os.fsdecode(listing.stdout))))


def _advice(missing: list[str], manager: PackageManager | None) -> str:
    lines = [f"Mapkit needs system libraries that this computer lacks: {', '.join(missing)}."]
    unknown = [library for library in missing if library not in PACKAGES]
    if unknown != missing:
        lines.append("  To install them, run:")
        if manager:
            lines.append(f"    {install_line(missing, manager)}")
        else:
            lines += [
                f"    {install_line(missing, other)}    # {other.systems}" for other in MANAGERS
            ]
    if unknown:
        lines.append(f"  Search your system's packages for {', '.join(unknown)}.")
    return "\n".join(lines)


def _on_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _agrees(question: str) -> bool:
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    # Enter accepts; the end of input, which has no newline, does not.
    return answer != "" and answer.strip().lower() in ("", "y", "yes")


def main() -> int:
    """See to the libraries that Qt needs even with no display."""
    parser = argparse.ArgumentParser(description=main.__doc__)
    parser.add_argument("--yes", action="store_true", help="install without asking")
    try:
        require_libraries("offscreen", ask=not parser.parse_args().yes)
    except MapkitError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
