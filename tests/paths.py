from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
FRENCH = ROOT / "docs" / "examples" / "french.csv"
SHAPES = ROOT / "docs" / "examples" / "shapes"
