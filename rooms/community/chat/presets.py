"""Phrases that each reader gets in their own language. Stored messages hold the codes."""

from rooms.core.words import words

PRESETS = {
    "hello": words("Hello"),
    "good_luck": words("Good luck"),
    "good_move": words("Good move"),
    "oops": words("Oops"),
    "good_game": words("Good game"),
    "thanks": words("Thank you"),
    "play_again": words("Play again?"),
    "goodbye": words("Goodbye"),
}
