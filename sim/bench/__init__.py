"""`pocket-patience bench`: what the game costs on a small interpreter."""
