"""Clocks, kept by the server alone."""
