"""Makes one build: mypyc turns the sources into C, and Zig's C compiler that into a library."""

import ast
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from mapkit.compiled import GROUP, LIBRARY_FILE, MANIFEST, ROOT, stamp_of
from mapkit.compiled.modules import is_listed

_FLAGS = (
    "-O2",
    "-DNDEBUG",
    # A multiplication fused with an addition rounds otherwise than Python does.
    "-ffp-contract=off",
    # So does pow(x, 2) turned into x * x.
    "-fno-builtin-pow",
    # Python compiles its own extensions with these two, and mypyc's C relies on them.
    "-fwrapv",
    "-fno-strict-aliasing",
    "-fno-sanitize=all",
    "-fno-stack-protector",
    "-fomit-frame-pointer",
    "-fvisibility=hidden",
    "-g0",
    "-w",
)
# What mypyc's C may call, and what the C compiler may turn those calls into.
_WINDOWS_FUNCTIONS = {
    "ucrtbase": "__acrt_iob_func abort calloc free malloc realloc fflush "
    "memchr memcmp memcpy memmove memset strchr strcmp strlen strncmp "
    "ceil copysign cos exp fabs floor fmod ldexp log pow round sin sqrt tan trunc",
    "ntdll": "__chkstk",
}
# A change to these changes the library too.
_RECIPE = ("__init__.py", "compiler.py", "library.c", "modules.py")
_WRITE_C = f"""
import sys
from mypyc.build import mypyc_build
from mypyc.options import CompilerOptions
mypyc_build(sys.argv[1:], CompilerOptions(target_dir="c", group_name="{GROUP}"))
"""


class CompileError(Exception):
    """Its text is the cause, for users. `log` is what the tool printed."""

    def __init__(self, cause: str, log: str = "") -> None:
        super().__init__(cause)
        self.log = log


def compile_engine(work: Path) -> Path:
    """Make a build inside this empty folder, try it, and say where it is."""
    if not (find_spec("mypyc") and find_spec("ziglang")):
        raise CompileError('mypy or ziglang is missing: install Mapkit with its "compile" extra')
    headers = _python_headers(work)
    # The compilers see only a copy of the files that the manifest names. So nothing else can get
    # into the library, not even an edit that is made meanwhile.
    sources = engine_sources()
    for name in sources:
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(Path(ROOT, name), work / name)
        for package in Path(name).parents[:-1]:
            (work / package / "__init__.py").touch()
    _write_c(work, _listed_files())
    (build := work / "build").mkdir()
    _compile_c(work, headers)
    with (build / LIBRARY_FILE).open("wb") as library:
        library.write((work / LIBRARY_FILE).read_bytes())
        library.flush()
        os.fsync(library.fileno())
    stamp = stamp_of(str(build), sources, str(work))
    (build / MANIFEST).write_text("\n".join([stamp, *sources, ""]), encoding="utf-8")
    _try(build)
    return build


def engine_sources() -> list[str]:
    """The compiled files and all that they import, whose constants and types mypyc builds in."""
    # Not is_file for each name: on Windows and macOS, it would take the class `Game` for game.py.
    existing = _python_files()
    found: set[str] = set()
    waiting = _listed_files()
    while waiting:
        if (name := waiting.pop()) in existing and name not in found:
            found.add(name)
            waiting += _imported_by(name)
    return sorted(found | {f"mapkit/compiled/{name}" for name in _RECIPE})


def _python_files() -> set[str]:
    # A file that cannot be imported is an editor's or a file manager's copy.
    files = [file for file in Path(ROOT, "mapkit").rglob("*.py") if file.stem.isidentifier()]
    return {file.relative_to(ROOT).as_posix() for file in files}


def _listed_files() -> list[str]:
    modules = [file for file in _python_files() if not file.endswith("/__init__.py")]
    return sorted(file for file in modules if is_listed(_module_of(file)))


def _module_of(file: str) -> str:
    return file.removesuffix(".py").replace("/", ".")


def _imported_by(file: str) -> list[str]:
    """Each file that one of its imports could mean."""
    try:
        tree = ast.parse(Path(ROOT, file).read_bytes())
    except SyntaxError:
        return []  # mypyc will report it.
    modules: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = file.split("/")[: -node.level] if node.level else []
            module = ".".join(filter(None, [*above, node.module]))
            modules += [module, *(f"{module}.{alias.name}" for alias in node.names)]
    paths = [name.replace(".", "/") for name in modules]
    return [path + ending for path in paths for ending in (".py", "/__init__.py")]


def has_python_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").is_file()


def _python_headers(work: Path) -> list[Path]:
    """Pythons come with them, except those of Linux distributions."""
    if has_python_headers():
        return [Path(sysconfig.get_path(name)) for name in ("include", "platinclude")]
    python = f"python{sysconfig.get_python_version()}"
    lack = "this Python lacks its C headers: install "
    if sys.base_prefix != "/usr" or not shutil.which("apt-get"):
        raise CompileError(lack + "its development package, such as python3-devel")
    # Debian's package can be unpacked here, without being installed and without a password.
    lack += f"the package lib{python}-dev"
    _run(["apt-get", "download", f"lib{python}-dev"], work, lack)
    _run(["dpkg-deb", "--extract", *map(str, work.glob("*.deb")), "headers"], work, lack)
    return [work / "headers/usr/include" / python, work / "headers/usr/include"]


def _write_c(work: Path, files: list[str]) -> None:
    # Other libraries' types are hidden, so that the C is the same whichever are installed.
    (work / "mypy.ini").write_text(
        "[mypy]\nno_site_packages = True\nignore_missing_imports = True\nignore_errors = True\n"
        f"[mypy-{','.join(map(_module_of, files))}]\nignore_errors = False\n",
        encoding="utf-8",
    )
    _run([sys.executable, "-P", "-c", _WRITE_C, *files], work, "mypyc refused the sources")


def _compile_c(work: Path, headers: list[Path]) -> None:
    """Zig brings its own copy of each system's headers, so none need be installed."""
    arguments = ["mapkit/compiled/library.c", *_FLAGS]
    for folder in (Path("c"), _folder_of("mypyc") / "lib-rt", *headers):
        arguments += ["-I", str(folder)]
    if platform.system() == "Windows":
        _compile_for_windows(work, arguments)
        return
    cpu = platform.machine().replace("arm64", "aarch64")
    if platform.system() == "Darwin":
        arguments += ["-target", f"{cpu}-macos", "-undefined", "dynamic_lookup"]
    else:
        libc = "musl" if "musl" in LIBRARY_FILE else "gnu.2.28"
        # Without the PLT, each of the engine's many calls into Python is one jump shorter.
        arguments += ["-target", f"{cpu}-linux-{libc}", "-fPIC", "-fno-plt"]
    # A wheel, or a copied folder, may run on an older processor than this one.
    _zig(work, "cc", *arguments, "-mcpu=baseline", "-shared", "-s", "-o", LIBRARY_FILE)


def _compile_for_windows(work: Path, arguments: list[str]) -> None:
    """With Zig's bare Clang and linker, against the C library that Python itself uses.

    `zig cc` would first spend minutes on compiling MinGW's, and would supply its own exp, log and
    the like, which need not round as those of Python's `math` do.
    """
    # Not platform.machine, which names the hardware even if this Python is emulated.
    is_arm = sysconfig.get_platform() == "win-arm64"
    cpu, machine = ("aarch64", "arm64") if is_arm else ("x86_64", "i386:x86-64")
    zig = _folder_of("ziglang")
    _zig(
        work,
        *("clang", *arguments, "-target", f"{cpu}-unknown-windows-gnu", "-c", "-o", "engine.obj"),
        *("-DMS_WIN64", "-D__MSVCRT_VERSION__=0xE00", "-nostdinc"),
        *("-isystem", str(zig / "lib/include")),
        *("-isystem", str(zig / "lib/libc/include/any-windows-any")),
    )
    for library, functions in _WINDOWS_FUNCTIONS.items():
        lines = [f"LIBRARY {library}.dll", "EXPORTS", *functions.split(), ""]
        (work / f"{library}.def").write_text("\n".join(lines), encoding="utf-8")
        _zig(work, "dlltool", "-m", machine, "-d", f"{library}.def", "-l", f"{library}.lib")
    _zig(
        work,
        *("lld-link", "-lldmingw", "-dll", "-noentry", "-nodefaultlib", f"-out:{LIBRARY_FILE}"),
        *("-alternatename:___chkstk_ms=__chkstk", "engine.obj"),
        *(f"{library}.lib" for library in _WINDOWS_FUNCTIONS),
        str(Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")),
    )


def _zig(work: Path, *arguments: str) -> None:
    # Zig's cache would otherwise grow in the user's home with every build.
    cache = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(work / "zig"))
    _run([str(_folder_of("ziglang") / "zig"), *arguments], work, "the C compiler failed", cache)


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    return Path(spec.origin).parent


def _try(build: Path) -> None:
    """In other processes, since a bad library could crash this one."""
    trial = [sys.executable, "-m", "mapkit.compiled.trial"]
    expected = _run(trial, Path(ROOT), "the trial games failed even uncompiled")
    if _run([*trial, str(build)], Path(ROOT), "the compiled engine does not run here") != expected:
        raise CompileError("the compiled engine plays other games than its sources do")


def _run(command: list[str], folder: Path, failure: str, env: dict[str, str] | None = None) -> str:
    result = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if -result.returncode in (signal.SIGINT, signal.SIGTERM):
        raise KeyboardInterrupt  # Stopped, as at a shutdown, which is no reason to give up.
    if result.returncode:
        raise CompileError(failure, result.stdout + result.stderr)
    return result.stdout
