"""What all WebSockets share."""
