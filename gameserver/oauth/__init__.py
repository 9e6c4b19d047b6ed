"""Lets other apps act for a user without seeing the password: OAuth 2 with PKCE."""
