"""Prints every shipped board in both editions: the size of its cities, and the CPU time."""

import time

from editor.board.export import start_without_window
from editor.printing.options import Options
from editor.printing.paged import pdf_bytes
from editor.printing.printout import printout
from mapkit.design.spread import troubled
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names
from mapkit.model import EDITIONS
from mapkit.rules import with_edition


def main() -> int:
    start_without_window()
    status = 0
    for name in board_names():
        for edition in EDITIONS:
            start = time.process_time()
            made = printout(with_edition(load_map(name), edition), Options())
            size = len(pdf_bytes(made.title, made.pages))
            seconds = time.process_time() - start
            assert made.board is not None
            faults = [*made.warnings, *map(", ".join, troubled(made.board.plan.board))]
            status |= bool(faults)
            print(
                f"{name:19} {edition:10} {made.board.disc:.1f} mm  {len(made.pages)} pages  "
                f"{size / 1e6:.1f} MB  {seconds:.2f} s  {'; '.join(faults)}"
            )
    return status


if __name__ == "__main__":
    raise SystemExit(main())
