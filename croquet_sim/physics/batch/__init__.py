"""The numpy integrator."""
