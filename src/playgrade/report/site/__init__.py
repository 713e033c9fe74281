"""The static web site: plain pages that open from disk and ask nothing of the network."""
