"""Experiments on what the stores promise. Each prints its figures, and exits with 1 if anything was lost.

.ci/postgres .venv/bin/python benchmarks/durability.py kills|races|restarts
.venv/bin/python benchmarks/durability.py cuts
"""

import argparse
import os
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from durability_cuts import cuts
from durability_kills import kills
from durability_races import races, restarts

STORES = ("jsonl", "sqlite", "postgres")


def setting(name):
    if name not in os.environ:
        print(f"{name} is not set: run this under .ci/postgres, or choose other stores with --store.", file=sys.stderr)
        sys.exit(2)
    return os.environ[name]


@contextmanager
def places(store):
    """A function from a fight's name to its place, in a folder or schema that is removed afterwards."""
    if store != "postgres":
        with TemporaryDirectory() as folder:
            database = f"sqlite:///{Path(folder, 'fights.db')}"
            yield lambda name: f"{database}#{name}" if store == "sqlite" else str(Path(folder, f"{name}.jsonl"))
        return
    import psycopg

    url, schema = setting("TURNLOG_TEST_POSTGRES"), f"durability_{uuid.uuid4().hex}"

    def run(statement):
        with psycopg.connect(url) as connection:
            connection.execute(statement)

    run(f"CREATE SCHEMA {schema}")
    try:
        yield lambda name: f"{url}{'&' if '?' in url else '?'}options=-csearch_path%3D{schema}#{name}"
    finally:
        run(f"DROP SCHEMA {schema} CASCADE")


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    experiments = parser.add_subparsers(dest="name", required=True)

    def add(experiment, stores, **numbers):
        options = experiments.add_parser(experiment.__name__, help=experiment.__doc__)
        options.set_defaults(experiment=experiment)
        options.add_argument("--store", nargs="+", choices=stores, default=stores)
        for name, default in numbers.items():
            options.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")

    add(kills, STORES, writers=200, seed=1)
    add(races, STORES, writers=8, commands=100)
    add(restarts, ["postgres"], writers=4, times=10, seed=1)
    add(cuts, ["jsonl"], rounds=1)
    return vars(parser.parse_args())


def main():
    numbers = arguments()
    name, experiment, stores = numbers.pop("name"), numbers.pop("experiment"), numbers.pop("store")
    if experiment is restarts:
        numbers["program"] = setting("TURNLOG_TEST_POSTGRES_RESTART")
    failed = False
    for store in stores:
        with places(store) as place:
            figures, faults = experiment(place, **numbers)
        print(f"{name}, {store}")
        for label, count in (figures | faults).items():
            print(f"  {count:>7,} {label}", flush=True)
        failed |= any(faults.values())
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
