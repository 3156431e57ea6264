"""From the source to the drive: the build, the installer and the zip."""
