"""Puts one function, from a game to a move, online."""

from baghbakri_client.bot.runner import Bot

__all__ = ["Bot"]
