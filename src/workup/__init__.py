"""Workup: sequential diagnosis."""
