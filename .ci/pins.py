"""Turns pip's report of an installation, on standard input, into a constraints file."""

import json
import sys

found = [each["metadata"] for each in json.load(sys.stdin)["install"]]
print("# The versions that `make` installs. `make constraints` writes this file.")
print(*sorted(f"{each['name'].lower()}=={each['version']}" for each in found if each["name"] != "turnlog"), sep="\n")
