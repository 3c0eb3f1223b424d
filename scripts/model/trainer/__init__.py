"""Trains the network that Handoff ships, and writes it to assets/model."""
