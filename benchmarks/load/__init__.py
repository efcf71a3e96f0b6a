"""The real bot under load, on the wire stand-in. See `python -m benchmarks.load --help`."""
