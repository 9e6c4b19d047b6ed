"""Who has lately listened to what, at any web process."""
