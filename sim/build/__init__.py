"""Turns the source into the files that the badge runs. docs/build.md describes each step."""
