"""Backup, restore and the move to PostgreSQL: one stream of rows, from any database to any."""
