"""Acts on deadlines that are stored in the database. It needs no broker, and may run twice."""
