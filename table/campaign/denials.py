"""What a campaign, or its server, turns away."""

from turnlog.engine import TurnlogError
from turnlog.events.wording.phrases import Phrase


class Denied(TurnlogError):
    """A request that is turned away before it reaches a fight. Its sentence is `denied-CODE`, or `denied-CODE-CASE`."""

    def __init__(self, code: str, case: str = "", **values: object) -> None:
        super().__init__(Phrase(f"denied-{code}-{case}".removesuffix("-"), **values))
        self.code = code
