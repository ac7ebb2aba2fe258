"""Models learned from patients."""
