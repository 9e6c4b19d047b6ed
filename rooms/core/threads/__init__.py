"""Where blocking and slow work runs, so that none of it holds up a move."""
