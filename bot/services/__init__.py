"""A function for each intention: authorise, load, decide, save."""
