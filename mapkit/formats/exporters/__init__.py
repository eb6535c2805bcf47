"""Writes maps in the forms of spreadsheets and other programs."""

from mapkit.formats.exporters.writing import EXPORTS, export_map

__all__ = ["EXPORTS", "export_map"]
