"""What a run found, as frozen data, and how reports are stored, read and merged."""
