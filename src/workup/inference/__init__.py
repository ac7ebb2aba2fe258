"""Belief from evidence."""
