"""Turns the source into the files that the badge runs. docs/dev/build.md describes each step."""
