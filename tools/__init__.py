"""Scripts for developers: set-up, benchmarks, calibration and pictures."""
