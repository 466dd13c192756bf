"""Lists and unpacks zip and tar archives and compressed files."""
