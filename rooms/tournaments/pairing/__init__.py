"""Who plays whom, and on which side. It needs no Django, so it can run in a side process."""
