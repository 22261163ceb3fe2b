"""The command line, the prompt and its language, scenes, importers and RPC. Only the `turnlog` command is public."""
