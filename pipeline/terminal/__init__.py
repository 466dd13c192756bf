"""Safe text, tables and progress bars for a terminal."""
