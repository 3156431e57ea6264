"""Scoundrel's table and tracker."""
