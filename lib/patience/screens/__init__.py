"""One module a screen, loaded when it is opened. routes.py says what each must provide."""
