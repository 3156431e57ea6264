"""Pocket Patience. CircuitPython runs this once at power-on, before USB starts."""

if __name__ == "__main__":
    from patience.saves.prepare import prepare

    prepare()
