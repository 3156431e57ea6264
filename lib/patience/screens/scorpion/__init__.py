"""Scorpion's table."""
