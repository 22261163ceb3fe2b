"""Engine 2, as its differences from the next. Stored fights are decided by this, so it only ever gains lines."""

from turnlog.engine.deciding import roster
from turnlog.engine.model.state import Options
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.vintages import Vintage, always

_VINTAGE = Vintage(
    lacks={Options: ("entry",)},
    procedures={
        roster.place_the_placeless: always(None),
        roster.take_the_scenes_cover: always(None),
    },
)


def earlier(rules: AnyRuleset) -> AnyRuleset:
    """Rules under this engine, from the same under the next."""
    return rules.differing(**_VINTAGE.differences(rules))
