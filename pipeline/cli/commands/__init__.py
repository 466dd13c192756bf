"""One module for each command, named after it. `--help` imports them all, so heavy imports wait inside."""
