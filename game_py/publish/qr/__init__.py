"""QR codes, after ISO/IEC 18004: bytes, in the smallest of the forty sizes that holds them."""
