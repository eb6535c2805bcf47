"""What the library says for the file and the command line, put in the window's words."""
