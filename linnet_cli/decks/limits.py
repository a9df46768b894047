"""How large a deck may be. Each limit is checked before the work that it guards."""

MAX_ROWS = 20_000
MAX_COLUMNS = 64
MAX_CELL_LENGTH = 1_000
MAX_LIST_BYTES = 20_000_000
MAX_WORKBOOK_BYTES = 40_000_000  # Once inflated.
MAX_PICTURES = 500
MAX_PIXELS = 100_000_000
MAX_SVG_BYTES = 2_000_000
SPARE_ROWS = 10  # For a title and a header.
