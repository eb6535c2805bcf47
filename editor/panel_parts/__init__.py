"""What panels are built from: pages, containers, grids and choosers."""
