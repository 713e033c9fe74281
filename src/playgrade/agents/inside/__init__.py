"""Programs that run in an agent's sandbox, on its Python and the standard library alone."""
