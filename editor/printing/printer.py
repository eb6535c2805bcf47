"""Sends pages to a printer, as its dialog has asked for them."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from editor.board.export import Page
from editor.printing.paged import page_layout, print_pages
from editor.printing.tiles import holds
from mapkit.errors import MapkitError


def send_to(printer: QPrinter, pages: Sequence[Page]) -> int:
    """Gives the number of pages sent. Raises `MapkitError`."""
    pages = _as_asked(printer, pages)
    _require_papers(printer, pages)
    printer.setFullPage(True)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        print_pages(printer, pages)
    else:
        # On Windows and macOS, Qt can turn the paper in the middle of a job but not change it.
        for _, job in groupby(pages, lambda page: page_layout(page).pageSize().sizePoints()):
            print_pages(printer, list(job))
    return len(pages)


def _as_asked(printer: QPrinter, pages: Sequence[Page]) -> list[Page]:
    """Qt leaves the range and the order to the program, and the copies if the system does."""
    chosen = list(pages[max(printer.fromPage(), 1) - 1 : printer.toPage() or len(pages)])
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        return chosen * copies
    return [page for page in chosen for _ in range(copies)]


def _require_papers(printer: QPrinter, pages: Sequence[Page]) -> None:
    unit = QPageSize.Unit.Millimeter
    taken = [size.size(unit) for size in QPrinterInfo(printer).supportedPageSizes()]
    papers = [(size.width() + 1, size.height() + 1) for size in taken]
    for area in (page.area for page in pages) if papers else ():
        if not any(holds(paper, (area.width, area.height)) for paper in papers):
            raise MapkitError(
                f"This printer takes no paper of {area.width:g} × {area.height:g} mm. "
                "Choose a smaller paper, and the board is cut into tiles."
            )
