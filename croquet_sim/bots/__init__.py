"""Computer players: they try strokes on the integrator and value what the referee would rule."""
