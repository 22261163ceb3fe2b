"""Weapon qualities, in the order in which they apply. Each class's first line is its row in the docs."""

from turnlog.engine.rules.d100.traits.qualities.aftermath import (
    Concussive,
    Corrosive,
    Crippling,
    Flame,
    Shocking,
    Snare,
    Toxic,
)
from turnlog.engine.rules.d100.traits.qualities.areas import Blast, Smoke, Spray
from turnlog.engine.rules.d100.traits.qualities.exotic import EXOTIC
from turnlog.engine.rules.d100.traits.qualities.firing import Maximal, Overheats, Recharge, Reliable, Unreliable
from turnlog.engine.rules.d100.traits.qualities.hitting import Accurate, Inaccurate, Scatter, Storm, TwinLinked
from turnlog.engine.rules.d100.traits.qualities.parrying import (
    Balanced,
    Defensive,
    Flexible,
    PowerField,
    Unbalanced,
    Unwieldy,
)
from turnlog.engine.rules.d100.traits.qualities.wounding import (
    Felling,
    Force,
    Lance,
    Melta,
    Primitive,
    Proven,
    RazorSharp,
    Sanctified,
    Tearing,
    Vengeful,
    WarpWeapon,
)

QUALITIES = (
    *(TwinLinked, Storm, Accurate, Inaccurate, Scatter),
    *(Balanced, Defensive, Unbalanced, Unwieldy, Flexible, PowerField),
    *(Blast, Spray, Smoke),
    *(Unreliable, Reliable, Overheats, Recharge, Maximal),
    *(Tearing, Proven, Primitive, Vengeful, Force, RazorSharp, Melta, Lance, Felling, WarpWeapon, Sanctified),
    *(Corrosive, Toxic, Shocking, Concussive, Flame, Snare, Crippling),
    *EXOTIC,
)
