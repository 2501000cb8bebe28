"""Requests for rolls: asking, answering, deadlines, and what the GM can do meanwhile."""
