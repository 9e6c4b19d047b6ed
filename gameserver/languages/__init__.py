"""Keeps the catalogues of gameserver/locale, and serves what clients need of them."""
