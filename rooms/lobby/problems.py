from rooms.problems import Problem


class SeatTaken(Problem):
    """Somebody else has that seat. Choose the other side, or another room."""

    status, code = 409, "seat_taken"


class GameStarted(Problem):
    """The game has started, so you can't leave the room. To give up, resign the game."""

    status, code = 409, "game_started"


class RoomClosed(Problem):
    """This room has closed. Choose another from GET /api/v1/rooms, or create one."""

    status, code = 409, "room_closed"
