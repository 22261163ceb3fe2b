"""Combatants and maps from other tools' files. Whatever is not carried over, or has to be assumed, is said."""

from turnlog.table.importers.dispatch import Imported, import_bytes, import_file
from turnlog.table.importers.maps.reading import ImportedMap, import_map, import_map_bytes

__all__ = ["Imported", "ImportedMap", "import_bytes", "import_file", "import_map", "import_map_bytes"]
