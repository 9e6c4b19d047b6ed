"""Evidence of who takes moves from a program, and waits for those who walk out."""
