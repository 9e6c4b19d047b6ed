"""Turns positions into SVG, PNG and GIF. Knows no Django, so that it can run in a process apart."""
