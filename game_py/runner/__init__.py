"""What every activity of the parlour runs in: the seed, the clock, saving, the ending, the address and the host."""
