"""One file per format: bytes to nouns and back."""
