"""Speaks to other programs in their own protocols."""
