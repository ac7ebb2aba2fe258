"""Action from belief."""
