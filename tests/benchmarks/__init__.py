"""`make bench`. docs/maintainers/benchmarks.md has the method."""
