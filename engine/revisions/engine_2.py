"""Engine 2, as its differences from the next. Stored fights are decided by this, so it only ever gains lines."""

from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.vintages import Vintage

_VINTAGE = Vintage()


def earlier(rules: AnyRuleset) -> AnyRuleset:
    """Rules under this engine, from the same under the next."""
    return rules.differing(**_VINTAGE.differences(rules))
