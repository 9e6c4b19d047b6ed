"""The site: settings, routes, the server process, the command line and accounts."""
