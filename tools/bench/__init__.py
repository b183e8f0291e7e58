"""Benchmarks and measurements. docs/how-it-works.md gives their results."""
