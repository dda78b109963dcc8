"""Renderers: a report as terminal text, HTML, JUnit, Markdown, a diff or a known-issues file."""
