"""The options as flags, keys and keywords, and their checks. `--help` loads these modules, so they stay light."""
