"""The editor's panels. Each listens to the document, and never to another panel."""

from editor.panels.registry import PANELS, Panel
from editor.panels.sidebar import Sidebar

__all__ = ["PANELS", "Panel", "Sidebar"]
