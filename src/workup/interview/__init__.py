"""The loop, for one patient or a batch, and the results that front ends show."""
