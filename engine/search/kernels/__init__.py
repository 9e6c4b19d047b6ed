"""The compiled half of the search: integer arithmetic on bitboards, without the GIL."""
