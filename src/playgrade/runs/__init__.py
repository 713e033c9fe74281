"""Running agents over a suite: the plan, one attempt, what counts, and the store."""
