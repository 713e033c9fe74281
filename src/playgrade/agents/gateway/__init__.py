"""An agent's only way to a model. It holds the key, meters the spending and classes failures."""
