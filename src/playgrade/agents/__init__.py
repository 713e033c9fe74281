"""The agents that attempt tasks, their tools, and the gateway through which they reach a model."""
