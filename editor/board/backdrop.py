"""What a scene paints beneath its items: the ground, and the picture that is traced."""

from collections.abc import Mapping, Set
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from editor.board.art import Art, paint
from editor.board.ground import ground
from editor.board.picture import Picture, load_picture
from editor.board.pieces import shows_steps
from editor.board.plan import Plan
from mapkit.errors import FileError
from mapkit.model import Map
from mapkit.model.geometry.land import A1_LANDSCAPE, stated_sheet


class Backdrop:
    def __init__(self) -> None:
        self._ground: Art = ()
        self._drawn_for: object = None
        self._picture: Picture | None = None
        # Why the picture is not shown, or "".
        self.picture_problem = ""

    @property
    def picture_place(self) -> QRectF | None:
        return self._picture.place if self._picture else None

    def update(self, plan: Plan, colors: Mapping[str, str], dimmed_cities: Set[str]) -> bool:
        """Whether it now looks different."""
        members = plan.board.members.items()
        dimmed = {region for region, cities in members if dimmed_cities >= set(cities)}
        wanted = (plan.terrain, colors, dimmed, shows_steps(plan.board))
        picture = self._picture_of(plan.board)
        if wanted == self._drawn_for and picture == self._picture:
            return False
        if wanted != self._drawn_for:
            self._ground, self._drawn_for = ground(*wanted), wanted
        self._picture = picture
        return True

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, self._ground)
        if self._picture:
            self._picture.paint(painter)

    def _picture_of(self, board: Map) -> Picture | None:
        self.picture_problem = ""
        if board.background is None:
            return None
        # Not the bounds, which would rescale the picture with every city that is traced.
        sheet = stated_sheet(board) or A1_LANDSCAPE
        try:
            return load_picture(board.background, Path(board.file).parent, sheet)
        except FileError as error:
            self.picture_problem = str(error)
            return None
