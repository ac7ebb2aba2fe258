"""Scores, calibration and plots."""
