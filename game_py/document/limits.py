"""How large a deck may be, and how its pictures and sounds are made small."""

FEWEST_PAIRS = 2  # In a game, and in a unit.
MAX_ROWS = 20_000
SPARE_ROWS = 10  # For a title and a header.
MAX_UNITS = 200
MAX_COLUMNS = 64
MAX_CELL_LENGTH = 1_000
MAX_LIST_BYTES = 20_000_000
DEEPEST_XML = 100
MAX_WORKBOOK_BYTES = 40_000_000  # Once inflated, and less its pictures.

MAX_PICTURES = 500
MAX_PIXELS = 100_000_000
MAX_SVG_BYTES = 2_000_000
LONGEST_SIDE = 400  # A large card on a dense screen.
PICTURE_BYTES = 24_000  # Sixteen, in base64, stay well under 600 KB.
PICTURE_QUALITIES = (80, 60, 40)  # Tried in turn, and then again on a smaller picture, until one fits.
SHRINK_STEP = 0.8
CARD_CREAM = (0xF4, 0xEB, 0xDA)  # The default theme's.
FAINT = 24  # What is darker than the card by less than this, in every colour, cannot be made out.

MAX_SOUNDS = 500
MAX_SOUND_SECONDS = 30
MAX_SOUND_BYTES = 20_000_000
SOUND_RATE = 22_050
SOUND_KBPS = 40
MAX_EMOJI_LENGTH = 16  # In code points. A joined emoji takes up to ten.
SAMPLE_PX = 24  # A logo's tones are measured at this width and height.
