"""What the parlour adds to the table: modes, sizes, a clock, records, an opponent and saved games."""
