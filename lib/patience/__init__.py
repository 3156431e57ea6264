"""Pocket Patience as it runs on the handheld. Nothing in this package is a public interface."""

VERSION = "1.3.0"
