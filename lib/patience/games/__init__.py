"""The table, and a folder for each game whose `table` module names its class TABLE."""
