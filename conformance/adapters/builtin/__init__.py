"""Adapter files for third-party libraries. They are run as a user's would be, and are not imported."""
