"""The referee, the dealer, and all that is kept about a player. No pixels."""
