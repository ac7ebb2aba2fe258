"""The nouns: knowledge base, evidence, cases and errors, and patients simulated from a knowledge base."""
