"""Face-down pairs as the parlour plays it: modes, sizes, records, a review and an opponent."""
