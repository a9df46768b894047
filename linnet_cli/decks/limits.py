"""Limits on files, each checked before the work it guards. Those on a deck are in game_py/document/limits.py."""

MAX_WORKBOOK_BYTES = 40_000_000  # Once inflated, and less its pictures.
MAX_ARCHIVE_ENTRIES = 50_000
MAX_ARCHIVE_BYTES = 2_000_000_000  # Once inflated.
MAX_ENTRY_BYTES = 200_000_000  # Of one picture or database in an archive, since it is held whole.
MAX_PACKED_BYTES = 200_000_000  # Of a packed game, or of a deck as JSON.
