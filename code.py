"""Pocket Patience. CircuitPython runs this after boot.py."""

if __name__ == "__main__":
    from patience.main import run

    run()
else:
    # On a desktop this file hides the standard `code`, which pdb imports. Become that module.
    import runpy
    import sysconfig

    globals().update(runpy.run_path(sysconfig.get_path("stdlib") + "/code.py", run_name=__name__))
