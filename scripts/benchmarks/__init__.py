"""Measures the built command from outside."""
