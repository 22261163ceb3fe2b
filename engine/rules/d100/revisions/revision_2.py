"""Revision 2, as its differences from revision 3."""

from turnlog.engine.ruleset import Vintage

VINTAGE = Vintage(engine=2)
