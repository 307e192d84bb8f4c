"""The `rlike` command. Each subcommand is a module with `add_parser` and `run`."""
