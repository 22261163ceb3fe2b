"""Engine 2, as its differences from the next. Stored fights are decided by this, so it only ever gains lines."""

from turnlog.engine.deciding import building, roster
from turnlog.engine.model.state import Options
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.vintages import Vintage, always
from turnlog.events.errors import Refused


def _on_a_bare_plain(*given: object) -> None:
    raise Refused("no_ground")


_VINTAGE = Vintage(
    attributes={"door_actions": ()},
    lacks={Options: ("entry",)},
    procedures={
        building.build: _on_a_bare_plain,
        roster.place_the_placeless: always(None),
        roster.take_the_scenes_cover: always(None),
    },
)


def earlier(rules: AnyRuleset) -> AnyRuleset:
    """Rules under this engine, from the same under the next."""
    return rules.differing(**_VINTAGE.differences(rules))
