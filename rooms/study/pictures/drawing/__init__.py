"""TokenQueues positions into SVG, PNG and GIF. Knows no Django, to run in a process apart."""
