"""From a submission to a verdict, and proof that a task's check judges rightly."""
