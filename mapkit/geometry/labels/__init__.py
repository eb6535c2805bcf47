"""Label placement: finds room on the board for names, costs, captions and tags."""
