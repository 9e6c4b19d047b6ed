"""The bot protocol of OBX, so that existing Bagh Chal front ends can play against the AI."""
