"""Lists and unpacks archives and compressed files. Libraries read the formats; the limits are ours."""
