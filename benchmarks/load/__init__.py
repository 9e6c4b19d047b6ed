"""Load on real servers over loopback: `python -m benchmarks.load`."""
