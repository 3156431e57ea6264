"""One module a screen. Each names its class SCREEN, and is loaded only while it shows."""
