"""Drawing, and what all screens are made of."""
