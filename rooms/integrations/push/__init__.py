"""Web Push: tells a browser what waits for its player while the site is closed."""
