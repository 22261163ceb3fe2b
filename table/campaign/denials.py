"""What a campaign, or its server, turns away."""

from turnlog.engine import TurnlogError


class Denied(TurnlogError):
    """A request that is turned away before it reaches a fight."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
