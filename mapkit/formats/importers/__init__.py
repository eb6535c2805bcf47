"""Reads the files of spreadsheets and other programs.

Each module that `formats.file_types` lists turns a file into rows or into a tree of nodes, with
places. `tables` and `trees` recognise cities and links in those and gather them in a `Draft`, and
`pipeline` makes the map.
"""
