"""`python -m turnlog.table`, for where the `turnlog` command is not on the path."""

from turnlog.table.cli.app import main

if __name__ == "__main__":
    main()
