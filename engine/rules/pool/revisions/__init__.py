"""Each earlier revision, as its differences from the next. Stored fights are decided by these."""
