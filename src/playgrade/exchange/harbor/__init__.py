"""Tasks as Harbor takes them, and the verifier that grades them there."""
