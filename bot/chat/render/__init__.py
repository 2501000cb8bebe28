"""Turns what services return into cards. All text from below is plain, and escaped here."""
