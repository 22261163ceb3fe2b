"""Every route of the live table, with a module for each subject."""

from turnlog.table.server.routes import (
    campaign,
    command_line,
    fights,
    ground,
    people,
    pictures,
    powers,
    scenes,
    sheets,
    witnessing,
)

_SUBJECTS = (people, campaign, fights, witnessing, ground, pictures, command_line, sheets, powers, scenes)
ROUTES = [route for subject in _SUBJECTS for route in subject.routes]
