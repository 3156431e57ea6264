"""Everything that touches hardware, apart from the display and the drive."""
