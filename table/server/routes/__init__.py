"""Every route of the live table, with a module for each subject."""

from turnlog.table.server.routes import campaign, command_line, fights, people, scenes, sheets

ROUTES = [route for subject in (people, campaign, fights, command_line, sheets, scenes) for route in subject.routes]
