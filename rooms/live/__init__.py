"""Waiting and pushing: the hub, sockets, long polls and the threads behind them."""
